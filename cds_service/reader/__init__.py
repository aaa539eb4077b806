"""Finds findings in notes. Only this package imports torch, and only when a note must be read."""
