"""The card solitaire Calculation. The public packages are `engine` and `analysis`."""

__version__ = "1.0.0"
