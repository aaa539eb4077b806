"""Drafts a plan from a guideline document."""
