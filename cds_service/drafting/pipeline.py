"""From a guideline's file to a draft plan: find the recommendations, choose, write, check and refine."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import accumulate
from pathlib import Path

from cds_service.app.decision_service import DecisionService
from cds_service.app.site import Site
from cds_service.core.model import as_list
from cds_service.drafting import recommendations
from cds_service.drafting.asking import Asker
from cds_service.drafting.recommendations import Recommendation
from cds_service.drafting.refinement import Round, refine
from cds_service.drafting.worksheet import worksheet
from cds_service.drafting.writing import UnwrittenError, Writer, loaded
from cds_service.drafting.yaml_layout import to_yaml
from cds_service.errors import InputError
from cds_service.fhir.payload import Json
from cds_service.plan.graph import Graph
from cds_service.reader.types import ReaderError
from cds_service.text import guidelines
from cds_service.text.document import Document

ROUNDS = 3
MOST_AT_ONCE = 8  # recommendations that a model writes as one plan

Say = Callable[[str], None]


@dataclass(frozen=True)
class Draft:
    data: Json  # the plan's keys
    graph: Graph  # as loaded from its text and compiled
    model: str | None = None  # that wrote it. None for a worksheet
    rounds: Sequence[Round] = ()

    @property
    def text(self) -> str:
        return to_yaml(self.data)

    @property
    def parameters(self) -> Json:
        """The graph has only those that a node uses."""
        return {name: as_list(values) for name, values in self.data.get("parameters", {}).items()}

    def to_json(self) -> Json:
        plan, rounds = self.graph.plan, [each.to_json() for each in self.rounds]
        refinement = rounds and {"agreement": rounds[-1]["agreement"], "independent": False, "rounds": rounds}
        return {
            "plan": plan.id,
            "description": plan.description,
            "model": self.model,
            "nodes": len(plan.nodes),
            "parameters": self.parameters,
            "examples": len(plan.examples),
            "open_points": [each.model_dump(exclude_none=True) for each in plan.open_points],
            "refinement": refinement or None,
        }


class Drafter:
    """For one document. If the model fails at any step before there is a plan, it says so and makes a worksheet."""

    def __init__(self, path: Path, site: Site, asker: Asker | None = None, say: Say = lambda _: None) -> None:
        """Raises InputError if the file cannot be read, or states no criteria."""
        self._site, self._asker, self._say = site, asker, say
        self.document: Document = guidelines.read_document(path)
        say(f"read {len(self.document.passages)} passages")
        self.found = self._by_model() or recommendations.by_wording(self.document)
        if not self.found:
            raise InputError(f"found no criteria in {path}: no passage has a threshold, or the wording of a rule")

    @property
    def is_too_long(self) -> bool:
        """For a model to write all of it as one plan."""
        return self._first() != self.found

    def draft(self, chosen: Sequence[Recommendation] = (), rounds: int = ROUNDS) -> Draft:
        """By default of all that were found, or as many as a model can take. The rest are then open points."""
        if self._asker:
            taken = chosen or self._first()
            left = [] if chosen else self.found[len(taken) :]
            try:
                return self._written(Writer(self._asker, self._site, self.document, taken), left, rounds)
            except (ReaderError, UnwrittenError) as error:
                self._say(f"the model wrote no plan that passes the checks, so this is a worksheet. {error}")
        data = worksheet(self.document, chosen or self.found)
        return Draft(data, loaded(to_yaml(data), self._site))

    def _by_model(self) -> list[Recommendation]:
        try:
            return recommendations.by_model(self.document, self._asker) if self._asker else []
        except ReaderError as error:
            self._say(f"going on without the model: {error}")
            self._asker = None
            return []

    def _first(self) -> list[Recommendation]:
        if not self._asker:
            return self.found
        sizes = accumulate(sum(len(it.text) for it in each.passages) for each in self.found[:MOST_AT_ONCE])
        return self.found[: max(1, sum(size <= self._asker.characters for size in sizes))]

    def _written(self, writer: Writer, left: Sequence[Recommendation], most_rounds: int) -> Draft:
        written, rounds = writer.write(), list[Round]()
        try:
            if most_rounds:
                written, rounds = refine(writer, written, DecisionService(self._site), most_rounds, self._say)
        except ReaderError as error:
            self._say(f"the draft was not refined: {error}")
        doubts = [*(rounds[-1].differences if rounds else ()), *(f"Not drafted: {each.title}" for each in left)]
        data = written.data | {"open-points": [*written.data.get("open-points", ()), *({"why": e} for e in doubts)]}
        return Draft(data, loaded(to_yaml(data), self._site), writer.asker.chat.name, rounds)
