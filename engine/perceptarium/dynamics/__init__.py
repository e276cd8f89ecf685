"""Networks and neurons whose state changes over time."""
