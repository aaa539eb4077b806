"""Trains the note reader's matcher: `python -m training.meaning --help`."""
