"""Plans in service: which version of each runs and who sees it, what is kept of a call, and how it is replayed."""
