"""The expression language of compute and aggregate nodes: syntax, type checking and calculators."""
