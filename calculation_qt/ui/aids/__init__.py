"""The player's own game, and what is laid over it: hints, the planner, warnings, the result."""
