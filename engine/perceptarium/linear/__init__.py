"""Linear classifiers and their relatives, beyond the training loop."""
