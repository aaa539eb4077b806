"""One reader for each resource type, from raw JSON to facts, results and notes."""
