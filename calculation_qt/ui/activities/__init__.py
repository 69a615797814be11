"""What can own the table: a review, watching, a pause, a lesson, a puzzle or a drill."""
