"""Turns plan results into cards, and cards into CDS Hooks JSON."""
