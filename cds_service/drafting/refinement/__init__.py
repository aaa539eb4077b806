"""Tries a draft on patients made from the guideline's own numbers, and repairs what the text contradicts."""
