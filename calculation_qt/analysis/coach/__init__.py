"""The coach: a beam of plans, rated by a network. It sees only what the player sees."""
