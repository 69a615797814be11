"""The speed and memory of the window, each figure beside its baseline."""
