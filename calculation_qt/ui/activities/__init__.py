"""What can own the table: play, review, watch, pause, a lesson, a puzzle; and their host."""
