"""A table to time things on."""

import io

import numpy as np


def large_table(rows: int, columns: int) -> bytes:
    """CSV with six decimals, whose last column is a class."""
    inputs = np.random.default_rng(0).normal(size=(rows, columns - 1))
    names = ",".join([*(f"f{j}" for j in range(columns - 1)), "label"])
    file = io.BytesIO()
    table = np.column_stack([inputs, inputs[:, 0] * inputs[:, 1] > 0])
    np.savetxt(file, table, fmt="%.6f", delimiter=",", header=names, comments="")
    return file.getvalue()
