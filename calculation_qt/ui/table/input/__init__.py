"""The mouse, fingers, keys and screen readers at the table."""
