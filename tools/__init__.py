"""Development tools. The game imports nothing from here."""
