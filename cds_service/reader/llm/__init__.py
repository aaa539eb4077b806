"""Generative language models, local or behind an endpoint, for drafting and the differential."""
