"""Widgets that lie on the table."""
