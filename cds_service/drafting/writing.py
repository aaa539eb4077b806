"""Has a model write a plan, and tells it what is wrong until the plan is grounded and loads."""

import json
import re
import tempfile
from collections.abc import Iterator, Sequence
from importlib.resources import files
from pathlib import Path
from typing import NamedTuple

from cds_service.app.site import Site
from cds_service.core.set_names import as_written
from cds_service.core.words import normalize_words
from cds_service.drafting import grounding
from cds_service.drafting.asking import AS_DATA, Asker, shown
from cds_service.drafting.layout import plan_of, stated
from cds_service.drafting.recommendations import Recommendation
from cds_service.drafting.reply import WrittenPlan
from cds_service.drafting.yaml_layout import to_yaml
from cds_service.errors import InputError
from cds_service.fhir.payload import Json
from cds_service.plan.graph import Graph
from cds_service.reader.words import keys
from cds_service.text.document import Document, Passage

_TRIES = 5
_MOST_FAULTS = 20
_CHARACTERS_A_SET = 200  # so a question lists at most 200 value sets beside a long document


class Written(NamedTuple):
    reply: WrittenPlan
    data: Json
    graph: Graph


class UnwrittenError(Exception):
    """The model's last plan still had faults."""


class Writer:
    def __init__(self, asker: Asker, site: Site, document: Document, chosen: Sequence[Recommendation]) -> None:
        self.asker, self._site, self._document, self._chosen = asker, site, document, chosen
        self._passages = {each.id: each for each in _context(document, chosen, asker.characters)}
        self.source = {
            "title": document.title,
            "recommendations": [{"title": title, "passages": [it.id for it in each]} for title, each in chosen],
            "passages": shown(list(self._passages.values())),
        }
        self._task = f"{files(__package__).joinpath('language.md').read_text(encoding='utf-8')}\n{AS_DATA}"
        self._question = json.dumps({"value_sets": self._value_sets()} | self.source, ensure_ascii=False)

    def write(self, earlier: WrittenPlan | None = None, remarks: Sequence[str] = ()) -> Written:
        """Afresh, or in answer to remarks on an earlier plan. Raises ReaderError and UnwrittenError."""
        for _ in range(_TRIES):
            turns = [earlier.model_dump_json(), "\n".join([*remarks, "Write the whole plan again."])] if earlier else []
            reply = self.asker.ask(WrittenPlan, self._task, self._question, *turns)
            if not (remarks := list(grounding.faults(reply, self._passages))[:_MOST_FAULTS]):
                try:
                    return Written(reply, data := self._data(reply), loaded(to_yaml(data), self._site))
                except InputError as error:
                    remarks = [f"The plan does not load: {error}"]
            if reply == earlier:
                break
            earlier = reply
        raise UnwrittenError(remarks[0])

    def _data(self, reply: WrittenPlan) -> Json:
        body = reply.body(self._passages, self._site.value_sets)
        for node, quantity in grounding.assumed_units(reply):
            why = f"`{node.name}` has {quantity}, and its quote does not give that unit."
            body["open-points"].append({"why": why, "stated": stated(self._passages[node.passage], node.quote)})
        quoted = self._passages.keys() & {*(e.passage for e in reply.nodes), *(e.passage for e in reply.open_points)}
        passages = [*(self._passages[name] for name in quoted), *(it for each in self._chosen for it in each.passages)]
        how = f"Drafted from its source by {self.asker.chat.name}. {reply.outcome_means}"
        return plan_of(self._document, reply.title or self._chosen[0].title, how, body, passages)

    def _value_sets(self) -> list[str]:
        """The installed ones whose titles have most of their words in the text."""
        words = keys(normalize_words(" ".join(each.text for each in self._passages.values())))

        def share(title: str) -> float:
            own = keys(normalize_words(title))
            return len(own & words) / (len(own) or 1)

        ranked = sorted(self._site.value_sets.items(), key=lambda each: (-share(each[1].title), each[0]))
        return [
            f"{as_written(name)}: {each.title}" + (f" ({unit.unit})" if (unit := each.measures(each.title)) else "")
            for name, each in ranked[: self.asker.characters // _CHARACTERS_A_SET]
        ]


def loaded(text: str, site: Site) -> Graph:
    """By the very way that its file will take. An error quotes the line that it is about."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "draft.yaml"
        path.write_text(text, encoding="utf-8")
        try:
            return site.graphs([str(path)])[0]
        except InputError as error:
            lines = text.split("\n")
            place = re.compile(rf"{re.escape(str(path))}(?::(\d+))?")
            raise InputError(place.sub(lambda at: f"at `{lines[int(at[1] or 1) - 1].strip()}`", str(error))) from None


def _context(document: Document, chosen: Sequence[Recommendation], characters: int) -> Iterator[Passage]:
    """The chosen passages, and as many of those around them as fit: a term may be defined elsewhere."""
    wanted = {passage.id for each in chosen for passage in each.passages}
    places = [place for place, each in enumerate(document.passages) if each.id in wanted]
    kept = set()
    for place in sorted(range(len(document.passages)), key=lambda place: min(abs(place - each) for each in places)):
        characters -= len(document.passages[place].text)
        if characters < 0 and place not in places:
            break
        kept.add(place)
    return (each for place, each in enumerate(document.passages) if place in kept)
