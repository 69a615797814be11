"""The card solitaire Calculation. The public packages are `engine`, `method` and `analysis`."""

__version__ = "3.0.0"
