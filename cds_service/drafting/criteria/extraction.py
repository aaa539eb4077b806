"""Walks a document's relevant passages, and gathers what each states."""

import re
from collections.abc import Sequence
from dataclasses import replace

from cds_service.drafting.criteria import linking
from cds_service.drafting.criteria.amounts import pattern, sentences
from cds_service.drafting.criteria.clauses import finding
from cds_service.drafting.criteria.context import Context, Questions
from cds_service.drafting.criteria.counting import quantifier
from cds_service.drafting.criteria.cross_references import count_from_afar
from cds_service.drafting.criteria.leftovers import left_over
from cds_service.drafting.criteria.lists import Found, prose, read_list
from cds_service.drafting.criteria.measurements import criterion_limits
from cds_service.drafting.criteria.names import other_names
from cds_service.drafting.criteria.tables import read_table
from cds_service.drafting.criterion import Exclusion, Extracted, Group, Rule, Scale, Unexpressed, Words
from cds_service.drafting.sections import relevant
from cds_service.reader.llm.chat import Chat
from cds_service.text.document import Document, Passage

_TITLE_WORDS = pattern(
    r"^(?:.*\b(?:diagnos(?:is|ing)|criteria|classification|screening|guidelines?|management|evaluation|definition) "
    r"(?:of|for) )(?:the )?|:.*$|\s+[-\u2013|] .*$"
)
_NOT_FOR = pattern(
    r"\b(?:(?:criteria|guidelines?|thresholds|recommendations|limits|these|this) (?:do|does) not apply "
    r"(?:to|in|during)|(?:criteria|thresholds) should not be used (?:in|for|during)) (.+)"
)


def extract(document: Document, chat: Chat | None = None) -> Extracted:
    """The criteria of a document. The model, if there is one, only picks among names that the text offers."""
    subject = _TITLE_WORDS.sub("", document.title).strip() or document.title
    base = Context("", "\n".join(passage.text for passage in document.passages), subject, Questions(chat))
    passages = list(relevant(document))
    before = dict(zip((each.id for each in document.passages[1:]), document.passages, strict=False))
    contexts = {passage.id: _context(passage, before.get(passage.id), base) for passage in passages}
    found = {passage.id: _read(passage, contexts[passage.id]) for passage in passages}
    for index, passage in enumerate(passages):
        for sentence in sentences(passage.text if passage.kind == "paragraph" else passage.lead_in):
            count_from_afar(sentence, passages, index, contexts, found)
    stated = [each for passage in passages for each in found[passage.id]]
    extracted = _gathered(subject, other_names(subject, base.document), stated)
    return replace(extracted, unexpressed=(*extracted.unexpressed, *left_over(passages, extracted)))


def _context(passage: Passage, before: Passage | None, base: Context) -> Context:
    near = (
        sentences(before.text)[-3:]
        if before and before.headings == passage.headings and before.kind == "paragraph"
        else []
    )
    return replace(base, passage=passage.id, heading="".join(passage.headings[-1:])).after(
        *passage.headings[:-1], *near, *passage.headings[-1:]
    )


def _read(passage: Passage, context: Context) -> list[Found]:
    if passage.rows:
        return read_table(passage, context)
    if not passage.items:
        return [*prose(passage.text, context), *_exclusions(passage.text, context)]
    *opening, lead_in = sentences(passage.lead_in) or [""]
    if counting := [each for each in opening if quantifier(each) and not quantifier(lead_in)]:
        opening, lead_in = [each for each in (*opening, lead_in) if each != counting[-1]], counting[-1]
    if not lead_in and passage.headings and re.search(r"(?i)major|minor|exclusion", passage.headings[-1]):
        listed = read_list(passage.headings[-1], passage.items, context)
        return [_quoting(each, Words(passage.id, passage.items[0].text)) for each in listed]
    around = [each for text in (*opening, *passage.footnotes) for each in prose(text, context)]
    return [*around, *read_list(lead_in, passage.items, context.after(*opening))]


def _quoting(found: Found, words: Words) -> Found:
    """A heading is no part of its passage's text, so a list that has no other lead-in quotes its first item."""
    if isinstance(found, Rule) and isinstance(found.criterion, Group):
        return replace(found, criterion=replace(found.criterion, words=words))
    return replace(found, words=words) if isinstance(found, Unexpressed) else found


def _exclusions(text: str, context: Context) -> list[Found]:
    found: list[Found] = []
    for sentence in sentences(text):
        if whom := _NOT_FOR.search(sentence):
            pieces = [
                piece
                for piece in re.split(r",? or (?:to |in )?|,? and (?:to |in )?|, ", whom[1])
                if not criterion_limits(piece)
            ]
            found += [Exclusion(piece, each) for piece in pieces if (each := finding(piece, context.words(sentence)))]
    return found


def _gathered(subject: str, also: Sequence[str], found: Sequence[Found]) -> Extracted:
    found = list(dict.fromkeys(found))
    stated = linking.with_named_sets([each for each in found if isinstance(each, Rule)])
    rules, scales = linking.about_subject(stated, [each for each in found if isinstance(each, Scale)], [subject, *also])
    exclusions = tuple(each for each in found if isinstance(each, Exclusion))
    unexpressed = tuple(each for each in found if isinstance(each, Unexpressed))
    return Extracted(subject, rules, scales, exclusions, linking.steps(rules), unexpressed)
