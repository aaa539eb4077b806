"""Tools for plan authors: examples, generated patients, coverage and diffs."""
