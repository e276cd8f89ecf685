"""One update, written out line by line with the numbers that the training loop gives."""
