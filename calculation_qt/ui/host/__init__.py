"""What an activity is, what it may ask of its host, and how a game comes to the table."""
