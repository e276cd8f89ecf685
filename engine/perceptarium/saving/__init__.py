"""A saved moment: its format, its reader, and training on from it."""
