"""What an activity may lay over its view: the hint, the planner, the win chance, warnings."""
