"""Measurements of strength, speed and memory."""
