"""`cds diagnose`, and the fallback of `cds check --complaint`."""

import csv
import io
import json
import os
import pty
import sys

import pytest

from cds_service.app.decision_service import DecisionService
from cds_service.app.site import Site
from cds_service.cli import main
from cds_service.differential.diagnostician import Diagnostician
from cds_service.differential.dialogue import Dialogue
from cds_service.differential.knowledge_file import DDXPLUS, load
from cds_service.reader.types import ReaderError
from tests.differential_service.charts import COUGH, complaining
from tests.support.fhir import AS_OF, bundle, observation, patient, resource
from tests.support.shared import DATA, needs_shared


def told(report):
    return {each["finding"]: each["value"] for each in report["findings"]}


def test_a_story_gives_reasons_dangers_the_caveat_and_a_next_question(cds):
    [report] = cds("diagnose", "--story", "I have a cough. No fever.", "--age", 60, "--sex", "Male", "--json").lines
    assert (told(report)["cough"], told(report)["fever"], report["sex"]) == (True, False, "male")
    assert (report["status"], report["abstained"], report["questions"]) == ("asking", False, 0)
    assert report["next_question"]["finding"] not in told(report)
    assert "cough" in [each["finding"] for each in report["candidates"][0]["for"]]
    assert all({"for", "against", "hinges_on"} <= each.keys() for each in report["candidates"])
    assert report["dangerous"]
    assert all(load().conditions[each["condition"]].dangerous for each in report["dangerous"])
    assert "no clinician has reviewed" in report["knowledge"]["caveat"]


def test_a_story_is_the_same_from_a_file_as_people_save_it_or_from_a_pipe(cds, tmp_path):
    (tmp_path / "story.txt").write_bytes(f"{COUGH}\r\n".encode("utf-16"))
    typed = cds("diagnose", "--story", COUGH, "--json").lines
    assert cds("diagnose", tmp_path / "story.txt", "--json").lines == typed
    assert cds("diagnose", "-", "--json", stdin=COUGH).lines == typed


def test_without_a_terminal_nothing_is_asked_and_all_is_shown(cds):
    ran = cds("diagnose", "--story", f"{COUGH} [red]", "--panel", stdin="yes\n")
    assert (ran.code, ran.out, "\n> " in ran.err) == (0, "", False)
    for words in (
        "For ",
        "Against ",
        "Hinges on",
        "not yet excluded",
        "language model",
        "Next question",
        "Decision, by",
    ):
        assert words in ran.err


def test_a_story_of_nothing_known_says_so_and_diagnoses_nothing(cds):
    [report] = cds("diagnose", "--story", "The bus was late.", "--json").lines
    assert (report["status"], report["findings"]) == ("asking", [])
    assert [each["cause"] for each in report["missing"]] == ["unmapped"]


def test_a_chart_gives_its_history_and_its_complaint_with_their_records(cds, saved):
    [report] = cds("diagnose", saved(complaining(id="why")), "--as-of", AS_OF, "--json").lines
    cited = {each["finding"]: (each["source"], each["evidence"][0]["reference"]) for each in report["findings"]}
    assert (cited["asthma"], cited["fever"]) == (("chart", "Condition/asthma"), ("chart", "Observation/why"))
    assert (report["patient"], report["age"], report["complaint"]) == ("Patient/p", 60, COUGH)


def test_an_infants_age_from_a_chart_is_not_rounded_to_nothing(cds, saved):
    [report] = cds(
        "diagnose", saved([patient() | {"birthDate": "2025-09-14"}]), "--as-of", "2026-03-16", "--json"
    ).lines
    assert report["age"] == pytest.approx(0.5, abs=0.01)


def test_a_restricted_complaint_counts_but_is_not_quoted(cds, saved):
    label = {"system": "http://terminology.hl7.org/CodeSystem/v3-Confidentiality", "code": "R"}
    ran = cds("diagnose", saved(complaining(meta={"security": [label]})), "--as-of", AS_OF, "--json")
    assert (told(ran.lines[0])["fever"], COUGH in ran.out) == (True, False)


def test_what_was_not_fetched_or_read_is_said(cds, tmp_path):
    scan = {"contentType": "image/png", "data": "AAAA"}
    unread = resource("DocumentReference", status="current", date=AS_OF, content=[{"attachment": scan}])
    cut = bundle(*complaining(), unread, type="searchset") | {"link": [{"relation": "next", "url": "page-2"}]}
    (tmp_path / "cut.json").write_text(json.dumps(cut))
    [report] = cds("diagnose", tmp_path / "cut.json", "--as-of", AS_OF, "--json").lines
    assert {each["cause"] for each in report["missing"]} == {"fetch-failed", "unread"}
    assert "the next page of the search" in cds("diagnose", tmp_path / "cut.json", "--as-of", AS_OF).err


def test_without_the_model_a_story_fails_and_a_chart_says_so(cds, saved, models, monkeypatch):
    def fail(*_):
        raise ReaderError("the model could not be downloaded")

    monkeypatch.setattr(models[0], "read_checklist", fail)
    assert cds("diagnose", "--story", COUGH, "--json")[:2] == (1, "")
    [report] = cds("diagnose", saved(complaining()), "--as-of", AS_OF, "--json").lines
    assert "could not be downloaded" in report["missing"][0]["what"]


def test_a_file_of_stories_gives_the_json_of_each_in_order(cds, tmp_path):
    rows = [{"story": COUGH, "age": 34, "sex": "F"}, {"story": "My 18-month-old son has a barking cough", "age": None}]
    (tmp_path / "stories.jsonl").write_bytes("\r\n\r\n".join(map(json.dumps, rows)).encode("utf-8-sig"))
    first, second = cds("diagnose", "--stories", tmp_path / "stories.jsonl", "--json").lines
    assert [first] == cds("diagnose", "--story", COUGH, "--age", 34, "--sex", "female", "--json").lines
    assert (second["age"], second["sex"], second["top"]) == (1.5, "male", "croup")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("cough", "expected"),
        ('{"story": " "}', "not empty"),
        ('{"story": "cough", "age": 200}', "between 0 and 130"),
        ('{"story": "cough", "sex": "x"}', "F, M"),
        ('{"story": "cough"', "JSON"),
        (json.dumps({"story": "cough " * 1000}), "at most 5000"),
    ],
)
def test_a_bad_line_of_stories_is_named_before_any_is_answered(cds, line, cause):
    ran = cds("diagnose", "--stories", "-", "--json", stdin=f'{{"story": "cough"}}\n{line}')
    assert (ran.code, ran.out, "line 2" in ran.err, cause in ran.err) == (2, "", True, True), ran.err


@pytest.fixture
def typed(monkeypatch, capsys):
    """The command with a real terminal for its input."""

    def run(lines, *arguments):
        keyboard, terminal = pty.openpty()
        os.write(keyboard, "".join(f"{line}\n" for line in lines).encode() + b"\x04")
        monkeypatch.setenv("COLUMNS", "400")
        monkeypatch.setattr(sys, "argv", ["cds", "diagnose", *map(str, arguments)])
        with io.FileIO(keyboard), os.fdopen(terminal) as stdin, pytest.raises(SystemExit) as stop:
            monkeypatch.setattr(sys, "stdin", stdin)
            main()
        assert not stop.value.code
        return capsys.readouterr().err

    return run


def questions(transcript):
    asked = {each.question: name for name, each in load().findings.items()}
    return [
        asked[line.strip()] for line in transcript.partition("What is known")[0].splitlines() if line.strip() in asked
    ]


def test_an_interview_takes_words_undoes_and_stops(typed):
    transcript = typed([COUGH, "", "skip", "undo", "I don't know", "stop"], "--age", 30)
    first, again, second, undone, _ = questions(transcript)
    assert first == again == undone != second
    known = transcript.partition("What is known")[2]
    assert (known.count("not known"), "- fever" in known) == (1, True)


def test_an_interview_asks_nothing_that_the_chart_says_and_ends_by_itself(typed, saved):
    transcript = typed(["skip"] * 60, saved(complaining()), "--as-of", AS_OF, "--preset", "triage")
    assert len(questions(transcript)) > 5
    assert not {"asthma", "cough", "fever"} & set(questions(transcript))
    assert "the differential abstains" in transcript


def test_a_question_that_is_put_again_says_what_was_noted_and_why():
    doctor, dialogue = Diagnostician(DecisionService(Site()), DDXPLUS), Dialogue(age=40)
    dialogue = dialogue.then(doctor.chosen("cough", ["yes"])).then(doctor.chosen("fever", ["yes"]))
    while not (found := doctor.differential(dialogue)).question.again:
        assert doctor.why_again(found) is None
        dialogue = dialogue.then(doctor.chosen(found.question.finding, [*found.question.choices][-1:]))
    [noted] = (each.words for each in found.findings if each.answer.finding == found.question.finding)
    assert doctor.why_again(found).startswith(f'"{noted}" is noted. It could change the result')


@pytest.fixture
def table(tmp_path):
    with (DATA / "ddxplus" / "train.csv").open(newline="", encoding="utf-8") as file:
        (tmp_path / "cases.csv").write_text("".join(next(file) for _ in range(21)), encoding="utf-8")
    return tmp_path / "cases.csv"


@needs_shared
def test_a_table_of_cases_gives_a_line_a_row_in_its_own_spelling(cds, table):
    truths = [row["PATHOLOGY"] for row in csv.DictReader(io.StringIO(table.read_text(encoding="utf-8")))]
    clean = cds("diagnose", "--cases", table, "--json")
    assert sum(row["top"] == truth for row, truth in zip(clean.lines, truths, strict=True)) >= 19
    assert "synthetic" in clean.err
    lying = cds("diagnose", "--cases", table, "--wrong-answers", 0.5, "--json").lines
    assert sum(row["abstained"] for row in lying) > sum(row["abstained"] for row in clean.lines)
    assert {row["top"] for row in lying} <= {each.column for each in load(DDXPLUS).conditions.values()}
    assert {type(row["questions"]) for row in lying} == {int}


def test_a_site_or_a_flag_swaps_the_knowledge_base(cds, tmp_path):
    (tmp_path / "bases").mkdir()
    elicited = DDXPLUS.read_text(encoding="utf-8").replace("method: estimated", "method: elicited")
    (tmp_path / "bases" / "own.yaml").write_text(elicited, encoding="utf-8")
    (tmp_path / "site.yaml").write_text("knowledge-base: bases/own.yaml\ndifferential-preset: triage")
    [report] = cds("diagnose", "--site", tmp_path, "--json").lines
    assert ("elicited" in report["knowledge"]["caveat"], report["preset"]) == (True, "triage")
    [report] = cds("diagnose", "--site", tmp_path, "--knowledge", "ddxplus", "--preset", "balanced", "--json").lines
    assert (report["knowledge"]["method"], report["preset"]) == ("estimated", "balanced")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--story", " "], "empty"),
        (["--story", "cough " * 2000], "characters"),
        (["nowhere.txt"], "cannot read"),
        (["nowhere.json"], "cannot read"),
        (["--wrong-answers", "0.1"], "goes with --cases"),
        (["--cases", "x.csv", "--wrong-answers", "nan"], "between 0 and 1"),
        (["--cases", "x.csv", "--story", "cough"], "no other patient"),
        (["--story", "cough", "--patient", "p"], "go with a chart"),
        (["--knowledge", "nowhere.yaml"], "nowhere.yaml"),
        (["--preset", "bold"], "triage"),
    ],
)
def test_bad_input_names_its_cause(cds, arguments, cause):
    ran = cds("diagnose", *arguments)
    assert (ran.code, ran.out, cause in ran.err) == (2, "", True), ran.err


def test_a_work_up_falls_back_to_the_differential_unless_a_pathway_is_confirmed(cds, saved):
    command = ["--plan", "diabetes-diagnosis", "--complaint", COUGH, "--as-of", AS_OF]
    [report] = cds("check", saved([patient()]), *command, "--json").lines
    assert told(report["differential"])["cough"] is True
    assert "Hinges on" in cds("check", saved([patient()]), *command).err
    results = [observation("4548-4", "2026-03-10", 7.4, "%"), observation("1558-6", "2026-03-10", 160, "mg/dL")]
    [report] = cds("check", saved([patient(), *results]), *command, "--json").lines
    assert (report["work_up"]["state"], "differential" in report) == ("confirmed", False)
