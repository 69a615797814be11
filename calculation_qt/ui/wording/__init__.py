"""Game facts as sentences in the current language."""
