"""Long random runs that look for what tests miss."""
