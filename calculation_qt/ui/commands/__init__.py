"""The table of commands, and what each command does."""
