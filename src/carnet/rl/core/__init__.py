"""What the environments do at each step. It imports no NumPy, so that mypyc can compile it."""
