"""A differential for a person at a terminal."""

from rich.console import Group, RenderableType
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from cds_service.cli.terminal import show_report
from cds_service.cli.terminal_parts import lists, show, text
from cds_service.differential.cards import Candidate, Differential, percent
from cds_service.differential.dialogue import Dialogue
from cds_service.differential.work_up import WorkUp

_BAR = 20


def show_work_up(found: WorkUp) -> None:
    show_report(
        found.report, None, text(f"Work-up: {found.state}, after {', '.join(found.tried) or 'no pathway'}", "bold")
    )
    if found.fallback and not found.fallback[0].has_complaint:
        show(
            text("No pathway is confirmed, and the differential's knowledge base does not know this complaint."), Text()
        )
    elif found.fallback:
        show(Text("No pathway is confirmed, so here is the differential.", "bold"))
        show_differential(*found.fallback)


def show_differential(found: Differential, dialogue: Dialogue) -> None:
    complaint = f". Complaint: {dialogue.complaint}" if dialogue.complaint else ""
    question = found.question
    after = {
        "Panel": found.panel,
        "What is known": [f"{each.words}{f': {each.origin}' * bool(each.origin)}" for each in found.findings],
        "Words that were not used": dialogue.unused,
        "Next question": [" ".join(filter(None, [question.text, question.hint]))] if question else [],
    }
    show(
        text(dialogue.who + complaint),
        text(found.headline, "bold"),
        text(found.reason),
        *lists({"Not fetched, not read or in doubt: it might change the differential": found.unseen}),
        *map(_candidate, found.candidates),
        Padding(_bar(found.unknown.probability, found.unknown.label, "dim"), (1, 0, 0, 0)),
        Padding(_dangers(found), (1, 0, 0, 0)),
        *lists(after),
        Padding(text(found.basis, "dim"), (1, 0)),
    )


def _dangers(found: Differential) -> Text:
    if not found.dangerous:
        return Text("No dangerous condition that the knowledge base knows is still likely.")
    return text(f"Dangerous, and not yet excluded: {', '.join(each.words for each in found.dangerous)}", "red")


def _bar(probability: float, label: str, colour: str, mark: str = "") -> Text:
    filled, name = round(_BAR * probability), text(f"{label}, {percent(probability)}{mark}", "bold")
    return Text.assemble(("█" * filled, colour), ("░" * (_BAR - filled), "dim"), "  ", name)


def _candidate(candidate: Candidate) -> RenderableType:
    colour, mark = ("red", ", dangerous") if candidate.dangerous else ("cyan", "")
    reasons = Table.grid(padding=(0, 2))
    reasons.add_column(style="dim", no_wrap=True)
    reasons.add_column(overflow="fold")
    for heading, line in candidate.reasons.items():
        reasons.add_row(heading, text(line))
    bar = _bar(candidate.probability, candidate.label, colour, mark)
    return Padding(Group(bar, Padding(reasons, (0, 0, 0, 2))), (1, 0, 0, 0))
