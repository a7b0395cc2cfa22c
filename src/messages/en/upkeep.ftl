### What is said of tables, flags and batches. This file is not translated.
