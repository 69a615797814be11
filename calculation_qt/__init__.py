"""The card solitaire Calculation. The public packages are `engine` and `analysis`."""

__version__ = "2.0.0"
