"""Tells a guideline's instructions from its definitions."""

from cds_service.drafting.criteria.amounts import pattern

_HOW = r"use|take|ensure|measure|record|discard|carry out|obtain|collect|perform|see"
_WHAT = r"offer|refer|consider|repeat|arrange|advise|start|give|manage|review|test|check"
_OPENING = r"^\W*(?:(?:if|when|while|in|for|after|before)\b.*?, (?:then )?)?"
_NOT_A_VERB = r"(?! (?:of|results?|values?|is|are|was|were)\b)"


def is_instruction(sentence: str) -> bool:
    """Such as "if it is over 30, offer a second test", which diagnoses nothing."""
    return bool(pattern(rf"{_OPENING}(?:{_HOW}|{_WHAT})\b{_NOT_A_VERB}").match(sentence))


def is_procedure(sentence: str) -> bool:
    """An instruction on how to measure, whose numbers are no criteria. After an "if" they may well be."""
    return bool(pattern(rf"^\W*(?:(?:when using|while)\b.*?, )?(?:{_HOW})\b{_NOT_A_VERB}(?!.* if )").match(sentence))
