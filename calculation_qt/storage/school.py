"""Progress in lessons, puzzles and drills. It never touches the games' statistics."""

TABLES: tuple[str, ...] = ()
