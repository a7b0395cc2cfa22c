### The page's editor of sheets.
