"""The server: command line, REST API and pages, all thin layers over `perceptarium`."""
