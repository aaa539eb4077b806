"""FHIR to facts: from bundles, NDJSON, prefetch or a server, to one patient's chart as of one moment.

Patient data is read as plain dicts: validating it takes twenty times as long as parsing it, and rejects valid records.
"""
