"""Builds the standalone program and proves that it works."""
