"""The speed tricks, kept apart so that the rest of the engine reads as the maths."""
