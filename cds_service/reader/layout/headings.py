"""Finds each passage's heading."""

from collections.abc import Iterator

from cds_service.reader.cues import RELATIVES, is_cue
from cds_service.reader.layout import marks
from cds_service.text.sentences import Word

_NONE = range(0)


def governing(words: list[Word], spans: list[range], line_starts: set[int]) -> Iterator[range]:
    """A section lasts until the next title. A lead-in ("Denies:") lasts as long as its list."""
    section = lead_in = _NONE
    listed = False  # whether the items under the lead-in have bullets
    by_system = False  # whether a family history is itself a list of labels: "Cardiac: MI", "Skin: psoriasis"
    for span in spans:
        bulleted, label = marks.opens_item(words, span[0]), marks.label(words, span)
        if marks.is_section(words, label or span):
            section, lead_in, listed, by_system = label or span, _NONE, False, False
            yield _NONE
            continue
        familial = any(words[i].text.lower() in ("family", "fh", "fhx") for i in section)
        by_system = familial and bool(label) and (by_system or span.start <= section.stop + 1)
        by_system = by_system and not any(words[i].text.lower() in RELATIVES for i in span)
        if label and not by_system and _changes_subject(words, label, span):
            section = lead_in = _NONE
        elif listed and not bulleted:
            lead_in = _NONE
        yield lead_in or section

        listed = bulleted and bool(lead_in)
        first_item = bool(lead_in) and span.start <= lead_in.stop + 1
        if words[span[-1]].text == ":":
            lead_in, listed = span[:-1], False
        elif span.stop in line_starts and not (first_item or familial) and _is_bare_heading(words, span):
            lead_in, listed = span, False
        elif words[span[-1]].text == "." and not bulleted:
            lead_in = _NONE


def _changes_subject(words: list[Word], label: range, span: range) -> bool:
    """A label such as "Vitals:" ends a family history. "Mother: gout", "Gout: mother" and "Gout: no" belong to it."""
    answered = label.stop + 1 in span and words[label.stop + 1].text.lower() in marks.ANSWERS
    return not answered and not any(words[i].text.lower() in RELATIVES for i in span)


def _is_bare_heading(words: list[Word], line: range) -> bool:
    """A short line that heads what follows though it has no colon: it is in capitals, or a list comes next."""
    written = [words[i].text for i in line]
    if len(written) > marks.LONGEST_TITLE + 2 or not all(map(str.isalpha, written)):
        return False
    if is_cue(written[0], "negation") and written[1:] and written[-1].lower() not in ("for", "of", "found", "had"):
        return False  # "No fever" is a statement, whatever follows it
    letters = "".join(written)
    quieter = not all(word.text.isupper() for word in words[line.stop : line.stop + 8] if word.text.isalpha())
    return marks.opens_item(words, line.stop) or (letters.isupper() and len(letters) > 5 and quieter)
