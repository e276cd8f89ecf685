"""A run as files: its model, its tables, and the code that repeats it."""
