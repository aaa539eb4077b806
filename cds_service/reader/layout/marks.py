"""The marks of a note's structure: bullets, check boxes, labels and section titles."""

import re
from itertools import pairwise

from cds_service.reader.words import TICKED, UNTICKED, vocabulary
from cds_service.text.sentences import Word

BULLETS = frozenset("-*•·▪◦●○#>\u2013\u2014")
BOXES = (TICKED, UNTICKED)
ANSWERS = vocabulary(
    """yes no y n none never denies denied negative positive unknown unsure present absent not nope n/a nil current
    former past true false yeah maybe possibly resolved previously prior endorses mild moderate severe self
    family 1 2 3"""
)
CONNECTIVES = vocabulary(
    """, ( / & a an the of for or and nor with without to in on at by from as if has had have is was are were any his
    her their denies denied no not but that than h/o r/o s/p c/o including stage type known possible"""
)  # no sentence or list item ends on one
LONGEST_TITLE = 6
_SECTION = re.compile(
    r"""(?: (?:past|prior|previous|family|social|medical|surgical|psychiatric|clinical|relevant|and|fam|/)\s )*
            (?:history|hx)
      | history\sof\s(?:the\s)?present(?:ing)?\s(?:illness|complaint) | hpi | hpc | [pf]mhx? | pshx? | [fs]hx?
      | (?:chief|presenting)\scomplaint | cc | review\sof\ssystems | ros | subjective | objective | background
      | (?:physical\s)?exam(?:ination)? | vitals | vital\ssigns | labs? | laboratory\s(?:data|results) | results
      | (?:assessment|impression)(?:\s(?:and|&|/)\splan)? | a\s[/&]\sp | plan | recommendations? | conclusions?
      | (?:(?:active|resolved|inactive|past|current|chronic)\s)?(?:problems?(?:\slist)?|issues|conditions)
      | (?:(?:discharge|final|referring|(?:pre|post)operative|admission|admitting|differential|primary|secondary)\s)?
            diagnos[ie]s | differential | ddx
      | (?:(?:current|home|discharge)\s)?(?:medications|meds) | allergies | findings | imaging | indications?
      | (?:(?:discharge|patient)\s)?instructions | (?:return\s)?precautions | (?:brief\s)?hospital\scourse
      | when\sto\s(?:call|seek|return)(?:\s[a-z]+)* | warning\ssigns
      | follow\sup | health\smaintenance | screening | immuni[sz]ations | pertinent\s(?:negatives|positives)
    """,
    re.VERBOSE,
)


def is_bullet(words: list[Word], i: int) -> bool:
    """A dash or the like, or an item's number: the "2" of "2. Gout", but not of "CKD stage 2."."""
    number = words[i].text
    if not (re.fullmatch("[0-9]{1,2}", number) and i + 2 < len(words) and words[i + 1].text in (".", ")")):
        return number in BULLETS
    before = words[i - 1].text.lower() if i else "."
    if before in CONNECTIVES or before == "-":
        return False
    earlier = {word.text for word, mark in pairwise(words[max(0, i - 60) : i]) if mark.text == "."}
    return before in (".", ":", ";") or words[i + 1].text == ")" or number == "1" or str(int(number) - 1) in earlier


def opens_item(words: list[Word], i: int) -> bool:
    return is_bullet(words, i) or words[i].text in BOXES


def label(words: list[Word], span: range) -> range:
    """The few words before a colon with which the span opens; empty if it does not open so."""
    for i in span[: LONGEST_TITLE + 1]:
        if words[i].text == ":":
            return range(span.start, i)
        if not (words[i].text.isalpha() or words[i].text in ("/", "&")):
            break
    return range(0)


def is_section(words: list[Word], span: range) -> bool:
    if len(span) > LONGEST_TITLE + 4:
        return False
    return bool(_SECTION.fullmatch(" ".join(words[i].text.lower() for i in span if words[i].text not in "#*:=_")))
