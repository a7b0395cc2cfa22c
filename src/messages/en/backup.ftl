### The page's backup.
