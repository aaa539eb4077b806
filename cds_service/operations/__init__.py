"""Running plans in production: modes, versions, recording, replay and monitoring."""
