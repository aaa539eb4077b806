"""The interviews of `cds diagnose`: with a person at a terminal, and with the patients in a table of cases."""

import sys
from pathlib import Path

from cds_service.cli.options import print_json
from cds_service.cli.terminal_parts import show, text
from cds_service.differential.cards import Differential, Question, column_name
from cds_service.differential.cases import read_cases
from cds_service.differential.diagnostician import Diagnostician
from cds_service.differential.dialogue import Dialogue, Turn
from cds_service.differential.panel import convene
from cds_service.differential.simulate import simulate
from cds_service.errors import InputError, UnreachableError

_CHOICES_LISTED = 15
_LEADERS = 3


def run_interview(diagnostician: Diagnostician, dialogue: Dialogue) -> Dialogue:
    """Asks until the differential is settled, or the person stops."""
    show(text('Answer in your own words. `undo` takes back an answer, `skip` is "I don\'t know", `stop` ends.', "dim"))
    shown = None
    while True:
        found = diagnostician.differential(dialogue)
        question = found.question if dialogue.has_begun else None
        if dialogue.has_begun and question is None:
            return dialogue
        if question and dialogue != shown:
            _show_standing(found)
            if why := diagnostician.why_again(found):
                show(text(why))
        shown = dialogue
        words = _asked(question)
        if words is None or words.lower() in ("stop", "quit", "exit"):
            show(text(""))
            return dialogue
        if words.lower() == "undo":
            show(text("Taken back." if dialogue.turns else "There is nothing to take back.", "dim"))
            dialogue = dialogue.undone()
            continue
        try:
            dialogue = dialogue.then(turn := _turn(diagnostician, question, words, dialogue.known_age))
            show(text(f"Noted: {'; '.join(diagnostician.words_for(turn)) or 'nothing that the base knows'}", "dim"))
        except (InputError, UnreachableError) as error:
            show(text(str(error), "yellow"))


def _show_standing(found: Differential) -> None:
    leaders = ", ".join(f"{each.label} ({each.chance})" for each in found.candidates[:_LEADERS])
    dangers = [each.label for each in found.dangerous]
    if dangers[_LEADERS + 1 :]:  # all are named at the end
        dangers[_LEADERS:] = [f"and {len(dangers) - _LEADERS} more"]
    show(text(""), text(f"Leading: {leaders}", "cyan"))
    if dangers:
        show(text(f"Dangerous, and not yet excluded: {', '.join(dangers)}", "red"))


def _asked(question: Question | None) -> str | None:
    """None at the end of input, or on Ctrl-C."""
    show(text(question.text if question else "What is the trouble?", "bold"))
    if question and (question.hint or (question.kind != "binary" and len(question.choices) <= _CHOICES_LISTED)):
        show(text(f"({question.hint or ', '.join(question.choices.values())})", "dim"))
    print("> ", end="", file=sys.stderr, flush=True)
    try:
        line = sys.stdin.buffer.readline().decode(sys.stdin.encoding, errors="replace")
    except KeyboardInterrupt:
        return None
    return line.strip() if line else None


def _turn(diagnostician: Diagnostician, question: Question | None, words: str, age: float | None) -> Turn:
    """A choice that is typed as it is offered needs no reading."""
    if question is None:
        return diagnostician.heard(words, age=age)
    if words.lower() == "skip":
        return diagnostician.chosen(question.finding, None)
    values = {label.lower(): value for value, label in question.choices.items()}
    picked = [values.get(part.strip(), "") for part in words.lower().split(",")]
    if all(picked) and (len(picked) == 1 or question.kind == "multiple"):
        return diagnostician.chosen(question.finding, picked)
    return diagnostician.heard(words, question.finding, age)


def simulate_cases(diagnostician: Diagnostician, table: Path, wrong: float, panel: bool, json: bool) -> None:
    """With the panel, `top` is its decision."""
    knowledge, cases, right = diagnostician.knowledge, read_cases(table, diagnostician.knowledge), 0
    caveat, rows = knowledge.origin.caveat, []
    for case, interview in zip(cases, simulate(knowledge, cases, wrong, diagnostician.preset), strict=True):
        verdict = interview.verdict
        top = convene(interview).decision if panel else verdict.top
        right += top == case.condition
        row = {
            "top": column_name(knowledge, top),
            "abstained": verdict.status == "abstained",
            "questions": interview.questions,
        }
        rows.append((verdict.status == "abstained", interview.questions))
        if json:
            named = [column_name(knowledge, each) for each in verdict.dangerous]
            print_json(row | {"probability": interview.posterior[top], "cause": verdict.cause, "dangerous": named})
    abstained, questions = map(sum, zip(*rows, strict=True)) if rows else (0, 0)
    known = sum(case.condition is not None for case in cases)
    summary = f"Rows: {len(rows)}. Abstained: {abstained}. Mean questions: {questions / max(1, len(rows)):.1f}."
    show(text(summary + f" Leading condition right: {right} of {known}." * bool(known)), text(caveat, "dim"))
