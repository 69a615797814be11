"""Trains the coach's networks by self-play: ``python -m tools.training``."""
