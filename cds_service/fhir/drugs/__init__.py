"""Medications: products, doses and draft orders."""
