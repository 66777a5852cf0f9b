"""Keeps NumPy's linear algebra to one thread, if set in the environment before NumPy is imported.

Its pool would start a thread for each core, and those spin while the tables need the cores.
"""

ONE_THREAD = dict.fromkeys(
    ("OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "OMP_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"), "1"
)
