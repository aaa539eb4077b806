"""The native operators, as functions of values. Importing this package registers them."""

from cds_service.language.operators import arithmetic, choosing, fields, lists, logic, quotes, runs, summaries, timing
from cds_service.language.registry import OPERATORS

__all__ = ["OPERATORS", "arithmetic", "choosing", "fields", "lists", "logic", "quotes", "runs", "summaries", "timing"]
