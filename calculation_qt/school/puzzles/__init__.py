"""Numbered puzzles, from games that the method played. Only `making` needs the coach."""
