"""Clinicians' review of randomly sampled decisions."""
