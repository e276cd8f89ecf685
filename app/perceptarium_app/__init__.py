import os

# Each request has a thread of its own, and BLAS's threads would only contend with the others.
# NumPy reads this when it is first imported.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
