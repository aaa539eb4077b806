"""From a story or a reply to answers, each with its quote."""

import re
from dataclasses import replace

from cds_service.core.evidence import Evidence
from cds_service.differential.answers import Answer, Source
from cds_service.differential.knowledge import Finding, Knowledge
from cds_service.differential.language import scales, stance
from cds_service.differential.language.choices import Choices
from cds_service.differential.language.clauses import Clause, ParsedAnswer, clauses, longhand
from cds_service.differential.language.meaning import Meaning
from cds_service.differential.language.volunteered import Volunteered
from cds_service.differential.language.yes_no import yes_or_no
from cds_service.errors import InputError
from cds_service.reader.local import LocalReader
from cds_service.reader.types import Reader

LONGEST = 5000  # characters
_NOT_SURE = 0.25  # by Jeffrey's rule, an even chance would count almost as a "yes" to any rare finding


class AnswerParser:
    """Understands free words in terms of one knowledge base. Keep it: it keeps what it has made of the base.

    `model` and `embedding_model` are the site's settings. Models are loaded when a text first needs one, and a
    ReaderError says if they cannot be. It keeps no patient's words, unless told to `remember` so many clauses.
    """

    def __init__(
        self,
        knowledge: Knowledge,
        reader: Reader | None = None,
        model: str | None = None,
        embedding_model: str | None = None,
        remember: int = 0,
    ) -> None:
        self._knowledge = knowledge
        self._meaning = Meaning(knowledge, model, embedding_model, remember)
        self._volunteered = Volunteered(knowledge, reader or LocalReader(model), self._meaning, remember)
        self._choices = {name: Choices(knowledge, each) for name, each in knowledge.findings.items() if each.values}

    def story(self, text: str) -> list[Answer]:
        """The findings that the text affirms or denies. Of the rest it says nothing."""
        heard = _clauses(text)
        return [self._answer(each, text, "story") for each in self._unasked(heard, None)]

    def reply(self, finding: Finding | str, text: str) -> list[Answer]:
        """The answer to the finding's question, if it was understood, and then whatever else was volunteered."""
        asked = self._knowledge.finding(finding) if isinstance(finding, str) else finding
        heard = _clauses(text)
        answer = self._answer_to(asked, heard) or _not_known(asked, heard)
        others = self._unasked([each for each in heard if not self._only_answers(each, asked, answer)], asked)
        first = [self._answer(answer, text, "asked")] if answer else []
        return first + [self._answer(each, text, "story") for each in others if each.finding not in _kin(asked)]

    def _answer_to(self, asked: Finding, heard: list[Clause]) -> ParsedAnswer | None:
        if asked.kind == "ordinal":
            return scales.point(asked, heard, self._meaning)
        labelled = {choice.label.lower(): value for value, choice in asked.values.items()}
        if asked.kind == "binary" or labelled.keys() == {"yes", "no"}:
            found = yes_or_no(asked, heard, self._meaning)
            return found._replace(value=labelled["yes" if found.value else "no"]) if found and labelled else found
        return self._choices[asked.id].chosen(heard, self._meaning)

    @staticmethod
    def _only_answers(clause: Clause, asked: Finding, answer: ParsedAnswer | None) -> bool:
        """Whether the clause gave a value or a number, and so is no news of another finding: "in my throat"."""
        return asked.kind != "binary" and answer is not None and clause in answer.clauses

    def _unasked(self, heard: list[Clause], asked: Finding | None) -> list[ParsedAnswer]:
        found = {each.finding: each for each in self._volunteered.among(heard, asked)}
        details = [detail for each in found.values() if each.value for detail in self._details(each, heard)]
        return [*found.values(), *details, *self._named_values(heard)]

    def _details(self, parent: ParsedAnswer, heard: list[Clause]) -> list[ParsedAnswer]:
        """The follow-ups that are answered with their parent: "a sharp pain in my calf. It is 8 out of 10"."""
        rest = heard[heard.index(parent.clauses[0]) + 1 :]
        about_it = next((i for i, each in enumerate(rest) if not re.match(r"(?:but )?it\b", each.said)), len(rest))
        told = [each for each in (*parent.clauses, *rest[:about_it]) if not each.supposed]
        children = [each for each in self._knowledge.findings.values() if each.parent == parent.finding]
        found = [
            self._choices[child.id].told(_parts_for(child, children, told))
            for child in children
            if child.values and "yes" not in child.values
        ]
        scale = next((child for child in children if child.scale), None)
        scored = [each for each in told if any(number[3] for number in scales.numbers(each.said))]
        found += [scales.by_number(scale, scored)] if scale and scored else []
        return [each._replace(confidence=min(each.confidence, parent.confidence)) for each in found if each]

    def _named_values(self, heard: list[Clause]) -> list[ParsedAnswer]:
        """A choice with no parent, where a clause has both its name and a value: "a trip to Ghana"."""
        found = [
            self._choices[finding.id].named(
                [each for each in heard if not (each.supposed or each.others) and _cue(finding, each) is not None]
            )
            for finding in self._knowledge.findings.values()
            if finding.values and not finding.parent
        ]
        return [each for each in found if each]

    def _answer(self, heard: ParsedAnswer, text: str, source: Source) -> Answer:
        start, end = heard.clauses[0].start, heard.clauses[-1].end
        confidence = round(heard.confidence, 2)
        quote = Evidence("", "the patient's words", quote=text[start:end], start=start, end=end, confidence=confidence)
        answer = Answer(heard.finding, heard.value, confidence, source, (quote,))
        if isinstance(heard.value, frozenset):  # people name a few, and do not deny the rest
            return replace(answer, complete=not heard.value)
        return answer


def _clauses(text: str) -> list[Clause]:
    if len(text) > LONGEST:
        raise InputError(f"the text has {len(text)} characters, and at most {LONGEST} can be read at once")
    return clauses(text)


def _not_known(asked: Finding, heard: list[Clause]) -> ParsedAnswer | None:
    clause = next((each for each in heard if stance.does_not_know(each.said)), None)
    if clause and asked.kind == "binary" and stance.is_not_sure(clause.said):
        return ParsedAnswer(asked.id, True, _NOT_SURE, (clause,))
    return ParsedAnswer(asked.id, None, 1.0, (clause,)) if clause else None


def _kin(asked: Finding) -> tuple[str | None, ...]:
    return asked.id, asked.parent


def _cue(finding: Finding, clause: Clause) -> int | None:
    """Where the clause first has one of the finding's names."""
    names = "|".join(re.escape(longhand(name)).removesuffix("s") for name in (finding.label, *finding.names))
    found = re.search(rf"\b(?:{names})", clause.said)
    return found.start() if found else None


def _parts_for(child: Finding, children: list[Finding], told: list[Clause]) -> list[Clause]:
    """Of follow-ups with the same values, the first has the words before another's name: "... spreads to my arm"."""
    first, *others = [each for each in children if each.values == child.values]
    parts = []
    for clause in told:
        if child is first:
            cuts = [cut for other in others if (cut := _cue(other, clause)) is not None]
            parts.append(clause._replace(said=clause.said[: min(cuts, default=None)]))
        elif (cut := _cue(child, clause)) is not None and not stance.denies(clause.said[:cut]):
            parts.append(clause._replace(said=clause.said[cut:]))
    return parts
