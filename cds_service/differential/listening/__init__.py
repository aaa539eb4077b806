"""From a story or a reply to answers, by the note reader."""

from cds_service.differential.listening.listener import Listener, check_length

__all__ = ["Listener", "check_length"]
