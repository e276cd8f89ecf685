"""The course: lessons are TOML files, read, checked and turned into what the lesson page plays."""
