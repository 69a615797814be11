"""A way to play that a person can learn. It needs neither NumPy nor Qt."""
