"""The solver's inner loops, compiled by numba. Importing any module here imports numba."""
