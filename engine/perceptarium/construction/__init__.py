"""Networks whose weights are worked out from a drawing, with no training."""
