"""Reads a guideline's passages as criteria. Every number is copied from its passage; what cannot be read is listed."""

from cds_service.drafting.criteria.extraction import extract

__all__ = ["extract"]
