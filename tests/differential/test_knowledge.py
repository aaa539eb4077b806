"""The knowledge base's file, tables of cases, estimating, and simulated patients."""

from pathlib import Path

import pytest
from pytest import approx

from cds_service.differential.cases import Case, read_cases
from cds_service.differential.estimate import estimate
from cds_service.differential.knowledge_file import DDXPLUS, dump, load, load_vocabulary
from cds_service.differential.simulate import Patient, simulate
from cds_service.errors import InputError
from tests.support.shared import DATA, needs_shared

FROZEN = Path(__file__).parent / "frozen" / "format-1.yaml"
SMALL = load(FROZEN)
TABLE = """AGE,SEX,PATHOLOGY,EVIDENCES,INITIAL_EVIDENCE
30,F,Grippe é,"['E_1', 'E_3', 'E_4_@_V_1', 'E_4_@_V_3', 'E_5_@_1', 'E_6_@_red']",E_1
61,M,flu,"['E_1', 'E_4_@_V_0', 'E_5_@_0']",E_1
"""
CASES = [
    Case(
        30,
        "female",
        "flu",
        {"fever": True, "pain": True, "site": frozenset({"head", "arm"}), "strength": 1, "skin": "red"},
        "fever",
    ),
    Case(61, "male", "flu", {"fever": True, "site": frozenset(), "strength": 0}, "fever"),
]


def saved(folder, text, encoding="utf-8"):
    (folder / "file").write_bytes(text.encode(encoding))
    return folder / "file"


def test_a_base_survives_writing_and_a_windows_editor(tmp_path):
    assert load(saved(tmp_path, dump(SMALL).replace("\n", "\r\n"), "utf-16")).model_dump() == SMALL.model_dump()
    assert list(SMALL.findings["site"].values) == ["head", "chest", "arm"]
    assert "synthetic" in SMALL.origin.caveat


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("format: 1", "format: 3", "reads format 2, not 3"),
        ("fever: 0.9", "fever: 1.9", "less than or equal to 1"),
        ("fever: 0.9", "fever: nan", "fever"),
        ("fever: 0.9", "fever: [0.9]", "takes one number"),
        ("fever: 0.9, ", "", "has no chance"),
        ("fever: 0.1", "fevr: 0.1", "Did you mean 'fever'"),
        ("[0.5, 0.4, 0.1]", "[0.5, 0.5]", "list of 3 numbers"),
        ("[0.5, 0.4, 0.1]", "[0.5, 0.4, 0.4]", "add up to 1.3"),
        ("head: 0.8", "hed: 0.8", "no value 'hed'"),
        ("values: sites", "values: site", "Did you mean 'sites'"),
        ("parent: pain, values", "parent: skin, values", "must be a binary finding"),
        ("scale: [0, 2]", "scale: [0, 2000000000]", "at most 200 steps"),
        ("    prior: 6\n", "", "`prior` is required"),
        ("prior: 6", "prior: 0", "greater than 0"),
        ("ages: [0.8, 0.2]", "ages: [1]", "each of the 2"),
        ("[0, 50]", "[50, 0]", "start at 0"),
        ("column: E_2", "column: E_1", "same column"),
        ("dangerous:", "dangerus:", "Did you mean 'dangerous'"),
    ],
)
def test_a_bad_base_is_refused_with_its_line(tmp_path, old, new, message):
    with pytest.raises(InputError, match=rf"file:\d+: .*{message}"):
        load(saved(tmp_path, FROZEN.read_text("utf-8").replace(old, new)))


def test_a_vocabulary_is_no_base():
    with pytest.raises(InputError, match="this is a vocabulary"):
        load(DDXPLUS.with_name("ddxplus.vocabulary.yaml"))


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (TABLE, "utf-8"),
        (TABLE.replace("\n", "\r\n") + ",,,,\r\n", "utf-8-sig"),
        (TABLE.replace("\n", "\r"), "cp1252"),
        (TABLE.replace(", ", " ").replace(",", "\t").replace('"', ""), "utf-16"),
        ("sep=;\n" + TABLE.replace(",", ";").replace("30;", "30,0;"), "utf-8"),
        (TABLE.lower().replace("'", "\u2019"), "utf-8"),
    ],
)
def test_a_table_as_spreadsheets_save_it(tmp_path, text, encoding):
    assert read_cases(saved(tmp_path, text, encoding), SMALL, labelled=True) == CASES


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("EVIDENCES", "SIGNS", "no header with the columns age, sex, evidences, pathology$"),
        ("30,F", "300,F", "line 2: AGE"),
        ("61,M", "61,1", "line 3: SEX"),
        ("flu", "flue", "line 3: no condition is 'flue'"),
        ("E_3", "E_9", "no finding 'E_9'"),
        ("E_5_@_1", "E_5_@_7", "no value '7'"),
        ("E_3", "E_5_@_2", "has two"),
        ("_0']", "", "cut short"),
        (TABLE.partition("\n")[2], "", "no cases"),
    ],
)
def test_a_bad_table(tmp_path, old, new, message):
    with pytest.raises(InputError, match=message):
        read_cases(saved(tmp_path, TABLE.replace(old, new)), SMALL, labelled=True)


def test_counts_are_drawn_towards_what_is_usual():
    migraine = SMALL.conditions["migraine"].model_copy(update={"findings": ("fever",)})
    base = estimate(SMALL.changed(conditions=SMALL.conditions | {"migraine": migraine}), CASES, None, False)
    flu, usual = base.conditions["flu"], (2 + 1) / (2 + 2)
    assert flu.prior == (2 + 1) / (2 + 3)
    assert flu.chances["fever"] == (2 + 2 * usual) / (2 + 2)
    assert flu.chances["site"]["head"] == approx((1 + 2 * (1 + 1 / 3) / 2) / (1 + 2), abs=0.001)  # of the one in pain
    assert base.conditions["migraine"].chances == {"fever": usual}
    assert base.origin.caveat == "The numbers were estimated from 2 cases."


def test_the_command_spares_its_input_and_names_conditions_with_no_case(cds, tmp_path):
    table = saved(tmp_path, TABLE)
    command = ("knowledge", "estimate", table, "--vocabulary", FROZEN, "--out")
    assert cds(*command, table).code == cds(*command, tmp_path / "no" / "folder").code == 2
    assert "Heart attack, Migraine" in cds(*command, tmp_path / "base.yaml").err
    assert load(tmp_path / "base.yaml").origin.cases == 2


@needs_shared
def test_the_shipped_base_is_what_the_command_makes_of_the_training_rows(cds, tmp_path):
    out = tmp_path / "base.yaml"
    assert cds("knowledge", "estimate", DATA / "ddxplus" / "train.csv", "--synthetic", "--out", out).code == 0
    same = out.read_bytes() == DDXPLUS.read_bytes()
    assert same, "estimate it again: see docs/reference/knowledge-base.md"


@needs_shared
def test_interviews_find_the_condition_of_held_out_patients_who_make_mistakes():
    vocabulary = load_vocabulary()
    cases = read_cases(DATA / "ddxplus" / "train.csv", vocabulary, labelled=True)
    finished = list(simulate(estimate(vocabulary, cases[150:], None, True), cases[:150], wrong=0.1))
    assert sum(each.verdict.top == case.condition for each, case in zip(finished, cases, strict=False)) >= 0.93 * 150
    assert sum(each.questions for each in finished) <= 12 * 150


@pytest.mark.parametrize("name", SMALL.findings)
def test_a_patient_errs_as_often_as_asked_and_repeatably(name):
    def answers(**options):
        patient = Patient(SMALL, CASES[0], 0.2, **options)
        return [patient.answer(finding).value for _ in range(1000)]

    finding = SMALL.findings[name]
    said = answers()
    assert sum(each != CASES[0].value(finding) for each in said) == approx(200, abs=40)
    assert all(map(finding.allows, said))
    assert said == answers() != answers(seed=1)
    assert len(set(answers(stubborn=True))) == 1
