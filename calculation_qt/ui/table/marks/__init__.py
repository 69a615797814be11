"""What is written over the table: cues, advice, jobs and locks."""
