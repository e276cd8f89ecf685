"""Reading a table from a file as people save it: cells, then layout, columns and roles."""
