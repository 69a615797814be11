"""The speed and memory of the window."""
