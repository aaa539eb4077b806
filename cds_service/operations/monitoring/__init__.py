"""Watching the plans in use: rates, sudden shifts, and the review of sampled decisions."""
