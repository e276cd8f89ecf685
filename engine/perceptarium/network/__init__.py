"""Feedforward networks: the forward pass, the backward pass and the training loop."""
