"""Compiles a plan to a CPG-on-FHIR bundle, and loads it back. The engine runs the loaded form."""
