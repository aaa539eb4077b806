"""From a guideline's file to a draft plan: read, extract, write, refine, and check."""

import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from cds_service.app.decision_service import DecisionService
from cds_service.app.site import Site
from cds_service.authoring.runner import PlanRunner
from cds_service.drafting import criteria
from cds_service.drafting.criterion import Extracted
from cds_service.drafting.grounding import ungrounded
from cds_service.drafting.leftovers import leftovers
from cds_service.drafting.refinement import loop
from cds_service.drafting.refinement.report import Refinement
from cds_service.drafting.sections import relevant
from cds_service.drafting.writing import Written, write
from cds_service.drafting.yaml_layout import to_yaml
from cds_service.errors import InputError
from cds_service.fhir.payload import Json
from cds_service.plan.graph import Graph
from cds_service.plan.model import OpenPoint
from cds_service.reader.llm.chat import Chat
from cds_service.reader.types import ReaderError
from cds_service.text import guidelines
from cds_service.text.document import Document

ROUNDS = 3
_MOST_QUOTED = 5


@dataclass(frozen=True)
class Draft:
    text: str  # the plan's YAML
    graph: Graph  # as loaded from that text and compiled
    extracted: Extracted  # after any repairs
    refinement: Refinement | None

    @property
    def open_points(self) -> tuple[OpenPoint, ...]:
        return self.graph.plan.open_points

    def to_json(self) -> Json:
        plan = self.graph.plan
        return {
            "plan": plan.id,
            "description": plan.description,
            "nodes": len(plan.nodes),
            "parameters": plan.parameters,
            "examples": len(plan.examples),
            "open_points": [each.model_dump(exclude_none=True) for each in plan.open_points],
            "refinement": self.refinement and self.refinement.to_json(),
        }


def _silent(_: str) -> None:
    pass


def draft(
    path: Path,
    site: Site,
    chat: Chat | None = None,
    refine: bool = True,
    rounds: int = ROUNDS,
    say: Callable[[str], None] = _silent,
) -> Draft:
    """Raises InputError if the file cannot be read, or states no criteria. `say` is told of the progress."""
    document = guidelines.read_document(path)
    say(f"read {len(document.passages)} passages")
    try:
        extracted = criteria.extract(document, chat)
    except ReaderError as error:
        say(f"going on without the model: {error}")
        extracted, chat = criteria.extract(document, None), None
    if not (extracted.rules or extracted.steps or any(scale.bands for scale in extracted.scales)):
        quotes = [f"Could not be expressed: {each.words.text[:200]}" for each in extracted.unexpressed[:_MOST_QUOTED]]
        sought = "no limit, list or table says how something is diagnosed, screened for or classified"
        raise InputError("\n".join([f"found no criteria in {path}: {sought}", *quotes]))
    say(f"found {len(extracted.roots())} criteria, with {len(extracted.measurements())} limits")
    return from_criteria(extracted, document, site, chat, rounds if refine else 0, say)


def from_criteria(
    extracted: Extracted,
    document: Document,
    site: Site,
    chat: Chat | None = None,
    rounds: int = ROUNDS,
    say: Callable[[str], None] = _silent,
) -> Draft:
    def on_the_bench(read: Extracted) -> tuple[Written, PlanRunner]:
        written = write(read, document, site.value_sets)
        return written, PlanRunner(DecisionService(site), _loaded(to_yaml(written.data()), site))

    if rounds:
        extracted, written, report = loop.refine(extracted, on_the_bench, chat, rounds, say)
    else:
        written, report = write(extracted, document, site.value_sets), None
    for words in list(leftovers(written.builder, relevant(document))):
        written.builder.leave_open("This states a limit that no node holds.", words)
    how = (
        f"by parsing, with {chat.name} for what that left in doubt"
        if chat
        else "by parsing alone, with no language model"
    )
    written.head["description"] = f"Drafted from its source {how}."
    text = to_yaml(written.data(report.examples() if report else ()))
    graph = _loaded(text, site)
    if faults := list(ungrounded(graph.plan, written.builder.texts)):
        raise InputError("\n".join(["the draft is refused, as it says what the document does not:", *faults]))
    return Draft(text, graph, extracted, report)


def _loaded(text: str, site: Site) -> Graph:
    """By the very way that its file will take."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "draft.yaml"
        path.write_text(text, encoding="utf-8")
        return site.graphs([str(path)])[0]
