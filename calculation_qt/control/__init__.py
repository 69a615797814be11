"""The game in progress and what serves it: history, clock, settings and the analysis worker."""
