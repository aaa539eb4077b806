"""`cds diagnose`"""

import os
import sys
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from cds_service.cli.options import AsOfOption, JsonOption, SiteOption, open_service, print_json
from cds_service.errors import InputError

if TYPE_CHECKING:
    from cds_service.app.decision_service import DecisionService
    from cds_service.differential.diagnostician import Diagnostician
    from cds_service.differential.dialogue import Dialogue

_CHART_SUFFIXES = {".json", ".ndjson", ".jsonl", ".xml"}


def diagnose(
    path: Annotated[
        Path | None, typer.Argument(metavar="[PATH]", help="A FHIR file or folder, or a story: a text file, or -.")
    ] = None,
    story: Annotated[str | None, typer.Option(metavar="TEXT", help="The complaint, in the patient's words.")] = None,
    patient: Annotated[list[str] | None, typer.Option(metavar="ID", help="Only this patient.")] = None,
    as_of: AsOfOption = None,
    age: Annotated[float | None, typer.Option(min=0, max=120, metavar="YEARS", help="In place of the chart's.")] = None,
    sex: Annotated[Literal["female", "male"] | None, typer.Option(case_sensitive=False, help="Likewise.")] = None,
    preset: Annotated[
        Literal["triage", "balanced", "safety-critical"] | None,
        typer.Option(help="How sure it must be. By default, balanced."),
    ] = None,
    knowledge: Annotated[Path | None, typer.Option(metavar="FILE", help="Another knowledge base, or ddxplus.")] = None,
    panel: Annotated[bool, typer.Option("--panel", help="Have a panel of specialists test the answer.")] = False,
    panel_model: Annotated[
        bool, typer.Option("--panel-model", help="The same, with a language model as the specialists. It is slow.")
    ] = False,
    cases: Annotated[Path | None, typer.Option(metavar="CSV", help="Simulate an interview for each row.")] = None,
    stories: Annotated[
        Path | None, typer.Option(metavar="FILE", help="JSON Lines, each with a story and perhaps an age and a sex.")
    ] = None,
    wrong_answers: Annotated[
        float | None, typer.Option(metavar="SHARE", help="With --cases: the share of answers that are wrong, 0 to 1.")
    ] = None,
    json: JsonOption = False,
    site: SiteOption = None,
) -> None:
    """Give a differential diagnosis for a chart or a story. At a terminal, ask until it is settled."""
    if (cases or stories) and (path or patient or as_of or sex or story is not None or age is not None):
        raise InputError(f"{'--cases' if cases else '--stories'} takes no other patient: each row is one")
    if cases and stories:
        raise InputError("give either --cases or --stories")
    if cases and panel_model:
        raise InputError("--panel-model is for one patient. --cases takes --panel")
    if wrong_answers is not None and not (cases and 0 <= wrong_answers <= 1):
        raise InputError("--wrong-answers goes with --cases, and is a share between 0 and 1, such as 0.1")
    if (patient or as_of) and not (path and _is_chart(path)):
        raise InputError("--patient and --as-of go with a chart")
    from cds_service.cli import interview
    from cds_service.cli.terminal_differential import show_differential
    from cds_service.differential.diagnostician import Diagnostician
    from cds_service.differential.knowledge_file import BASE, DDXPLUS
    from cds_service.differential.stories import read_stories

    service = open_service(site)
    diagnostician = Diagnostician(service, knowledge, preset, DDXPLUS if cases else BASE)
    if cases:
        return interview.simulate_cases(diagnostician, cases, wrong_answers or 0, panel, json)
    given = read_stories(stories) if stories else _given(service, diagnostician, path, patient or [], as_of, story)
    if len(given) > 1 and (story or sex or age is not None):
        raise InputError(f"the input has {len(given)} patients. Choose one with --patient ID")
    for dialogue, told in given:
        begun = replace(dialogue, age=dialogue.age if age is None else age, sex=sex or dialogue.sex)
        begun = begun if told is None else diagnostician.with_story(begun, told)
        if not (json or stories) and len(given) == 1 and sys.stdin.isatty():
            begun = interview.run_interview(diagnostician, begun)
        found = diagnostician.differential(begun, "model" if panel_model else "knowledge" if panel else None)
        if json:
            print_json(begun.heading | found.to_json() | {"unused": begun.unused})
        else:
            show_differential(found, begun)
    return None


def _given(
    service: "DecisionService",
    diagnostician: "Diagnostician",
    path: Path | None,
    patients: list[str],
    as_of: str | None,
    story: str | None,
) -> Sequence[tuple["Dialogue", str | None]]:
    """What the chart says of each patient, and the story."""
    from cds_service.cli.check import read_patients
    from cds_service.differential.dialogue import Dialogue

    if path and _is_chart(path):
        moment, names = service.as_of(as_of), [each.removeprefix("Patient/") for each in patients]
        dialogues = [diagnostician.from_chart(service.view(chart, moment)) for chart in read_patients([path], names)]
    elif path and story is not None:
        raise InputError(f"{path} is no FHIR chart, and so is a story. Give either that or --story")
    else:
        dialogues, story = [Dialogue()], _story(path) if path else story
    if story is not None and not story.strip():
        raise InputError("the story is empty")
    return [(each, story) for each in dialogues]


def _is_chart(path: Path) -> bool:
    from cds_service.core.files import decode, read_bytes

    if str(path) == "-":
        return False
    if os.path.isdir(path) or _CHART_SUFFIXES & {each.lower() for each in path.suffixes}:  # noqa: PTH112
        return True
    return path.is_file() and decode(read_bytes(path)).lstrip().startswith(("{", "[{", "<?xml"))


def _story(path: Path) -> str:
    from cds_service.core.files import decode, read_bytes

    text = decode(sys.stdin.buffer.read() if str(path) == "-" else read_bytes(path))
    if "\0" in text or text.startswith("%PDF"):
        raise InputError(f"{path} is neither FHIR JSON nor plain text")
    if "PATHOLOGY" in text.partition("\n")[0].split(","):
        raise InputError(f"{path} is a table of cases. Give it as --cases")
    return text
