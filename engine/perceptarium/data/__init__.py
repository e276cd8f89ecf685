"""Data: where it comes from, how it is split, and how inputs become features."""
