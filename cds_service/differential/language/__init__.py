"""A patient's free words as answers. No probability of a condition is touched here."""

from cds_service.differential.language.parser import AnswerParser

__all__ = ["AnswerParser"]
