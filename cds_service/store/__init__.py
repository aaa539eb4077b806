"""The database of calls, decisions, feedback, readings and reviews: SQLite or PostgreSQL."""
