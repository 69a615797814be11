"""The SQLite database of games, and the statistics drawn from it. No Qt."""
