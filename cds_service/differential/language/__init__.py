"""Parses a patient's free text into answers."""

from cds_service.differential.language.parser import AnswerParser

__all__ = ["AnswerParser"]
