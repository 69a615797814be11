"""Lessons, puzzles, drills and progress. No Qt."""
