"""Scores against labels, and lead times."""

import re
from datetime import UTC, date, datetime, timedelta, timezone
from types import SimpleNamespace

import pytest

from cds_service.app.site import Site
from cds_service.errors import InputError
from cds_service.operations.review import summary
from cds_service.population.outputs import write_all
from tests.support.rows import PLAN, row, table, write

HEADER = "patient,plan,label,as_of\n"
CLEAN = f"{HEADER}Patient/1,{PLAN},met,\nPatient/2,{PLAN},not-met,\n"


def accuracy(out, rows, labels):
    return write(out, rows, labels=labels)["plans"][PLAN]["accuracy"]


def test_scores_and_intervals(tmp_path):
    """The intervals are SciPy 1.17's binomtest(k, n).proportion_ci(method="wilson"). F1's is 2x / (1 + x) of those."""
    cells = {
        "met": {"met": 77, "not-met": 10, "unknown": 5, "conflict": 2, "not-applicable": 1, "error": 3},
        "not-met": {"met": 44, "not-met": 702, "unknown": 18},
    }
    pairs = [(label, outcome) for label in cells for outcome, count in cells[label].items() for _ in range(count)]
    labels = HEADER + "".join(f"{number},{PLAN},{label},\n" for number, (label, _) in enumerate(pairs))
    found = accuracy(tmp_path, [row(number, outcome) for number, (_, outcome) in enumerate(pairs)], labels)
    expected = {
        ("decided", "sensitivity"): (77 / 87, 0.801194, 0.936355),
        ("decided", "specificity"): (702 / 746, 0.921746, 0.955773),
        ("decided", "precision"): (77 / 121, 0.547680, 0.716655),
        ("decided", "f1"): (2 * 77 / (2 * 77 + 44 + 10), 0.668589, 0.801250),
        ("all", "sensitivity"): (77 / 95, 0.720264, 0.876651),
        ("all", "specificity"): (720 / 764, 0.923569, 0.956821),
        ("all", "precision"): (77 / 121, 0.547680, 0.716655),
        ("all", "f1"): (2 * 77 / (2 * 77 + 44 + 18), 0.640359, 0.776036),
    }
    for (view, name), figures in expected.items():
        assert (found[view][name]["value"], *found[view][name]["interval"]) == pytest.approx(figures, abs=1e-6)
    assert found["not_compared"] == {"the engine broke on the patient": 3}
    assert found["disagreements"] == len(table(tmp_path / "disagreements.csv")) == 18 + 44 + 18


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN.encode(),
        CLEAN.replace("\n", "\r\n").encode("utf-8-sig"),
        CLEAN.replace(",", "\t").replace("\n", "\r\n").encode("utf-16"),
        CLEAN.replace("\n", "\r").encode(),
        f"sep=;\nNote;Patient;Plan;Label\nvérifié;1;{PLAN};TRUE\n;2;{PLAN};FALSE\n;;;\n".encode("cp1252"),
        f"Chart review,,\nPatient , Plan, Label\n'1,{PLAN.upper()},Met \n2,{PLAN},Not met\n2,{PLAN},0\n".encode(),
    ],
    ids=["clean", "Excel UTF-8", "Unicode text", "Mac", "European", "typed by hand"],
)
def test_labels_as_spreadsheets_save_them(tmp_path, saved):
    found = accuracy(tmp_path, [row(1), row(2, evidence=("Observation/7",))], saved)
    assert (found["compared"], found["not_compared"]) == (2, {})
    [line] = table(tmp_path / "disagreements.csv")
    assert list(line.values()) == ["Patient/2", PLAN, "2025-03-01", "not-met", "met", "", "Observation/7"]


def test_the_review_queues_export_is_read_and_its_dates_are_the_sites(tmp_path):
    def verdict(patient, verdict, plan=PLAN):
        blank = dict.fromkeys(["cause", "comment", "who", "version", "model", "server", "fired"])
        about = {"patient": f"Patient/{patient}", "plan": plan, "as_of": datetime(2025, 3, 2, 1, tzinfo=UTC)}
        return SimpleNamespace(**blank, **about, call="c", role="live", outcome="met", verdict=verdict)

    exported = summary.labels(
        [verdict(1, "right"), verdict(2, "wrong"), verdict(3, "unsure"), verdict(1, "right", "x")]
    )
    evening = datetime(2025, 3, 1, 23, tzinfo=timezone(timedelta(hours=-5)))
    found = accuracy(tmp_path, [row(each)._replace(as_of=evening) for each in (1, 2, 3)], exported.encode("utf-8-sig"))
    assert (found["compared"], found["all"]["precision"]["value"]) == (2, 0.5)
    assert "1 with no label; 1 for “x”, which was not run" in (tmp_path / "report.html").read_text()


def test_a_label_is_compared_at_its_own_day_or_not_at_all(tmp_path):
    rows = [row(each, *answer) for each in (1, 2) for answer in [("met", "2025-03-01"), ("not-met", "2024-03-01")]]
    lines = ["1,not-met,2024-03-01", "1,met,", "1,met,2025-03-01", "1,met,2023-01-01", "9,met,"]
    lines += ["2,met,", "2,not-met,2025-03-01"]
    found = accuracy(tmp_path, rows, "plan,patient,label,as_of\n" + "".join(f"{PLAN},{line}\n" for line in lines))
    assert (found["compared"], found["disagreements"]) == (2, 0)
    assert found["not_compared"] == {
        "a repeat of another label of that day": 1,
        "about a day that was not run": 1,
        "contradicted by another label of that day": 2,
        "the patient is not in the data": 1,
    }


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("patient,label\n1,met", r"no header with the columns patient, plan, label$"),
        (f"{HEADER}1,{PLAN},maybe", "line 2: a label is met or not-met"),
        (f"{HEADER},{PLAN},met", "line 2 names no patient"),
        (f"{HEADER}1.23E+11,{PLAN},met", "line 2: a spreadsheet has changed the patient's id"),
        (f"{HEADER}1,{PLAN},met,3/1/2025", "line 2: .*yyyy-mm-dd"),
        (f"{HEADER}1,{PLAN},met,2025-03", "line 2: .*names no day"),
        (f"{CLEAN}1,{PLAN},no", "line 4: .*the opposite label"),
        (f"{HEADER}1,ckd,met", "no label for a plan that is run. Its labels are for: ckd"),
        (f"patient,plan,label,server\n1,{PLAN},met,a\n2,{PLAN},met,b", "several servers"),
    ],
)
def test_a_mistake_in_the_labels_is_named(tmp_path, text, words):
    with pytest.raises(InputError, match=words):
        write(tmp_path, [], labels=text)


def test_a_run_without_labels_leaves_no_earlier_disagreements(tmp_path):
    assert "disagreements.csv" in write(tmp_path, [row(2)], labels=CLEAN)["files"]
    write(tmp_path, [row(2)])
    assert not (tmp_path / "disagreements.csv").exists()


def test_lead_times(tmp_path):
    days = "2023-03-01", "2023-01-01", "2023-02-01"
    patients = [  # the first card, and the diagnosis
        ("2023-01-01", "2023-01-11"),  # 10 days
        ("2023-02-01", "2023-02-21"),  # 20
        ("2023-03-01", "2023-03-31"),  # 30
        ("2023-01-01", "2023-04-11"),  # 100
        ("2023-02-01", "2023-02-01"),
        (None, "2023-03-01"),
        (None, "2023-03-02"),
        ("2023-01-01", "2023-01-01"),
        (None, "2020-01-01"),
        ("2023-02-01", None),
        (None, None),
    ]
    rows = [
        row(number, day=day, fired=bool(card) and day >= card, recorded=coded and date.fromisoformat(coded))
        for number, (card, coded) in enumerate(patients)
        for day in days
    ]
    rows += [row("broken", "error" if day == days[1] else "met", day, fired=day != days[1]) for day in days]
    assert write(tmp_path, rows)["plans"][PLAN]["lead_time"] == {
        "days": {"least": 10, "lower_quartile": 17.5, "median": 25, "upper_quartile": 47.5, "most": 100},
        "patients": {
            "earlier": 4,
            "not_earlier": 2,
            "afterwards": 1,
            "already": 2,
            "never_diagnosed": 1,
            "neither": 1,
            "broken": 1,
        },
    }
    page = (tmp_path / "report.html").read_text()
    assert "<strong>25 days</strong>" in page
    assert "very first date for 2 of these" in page


def test_one_date_gives_no_lead_time(tmp_path):
    assert "lead_time" not in write(tmp_path, [row(1, fired=True, recorded=date(2026, 1, 1))])["plans"][PLAN]


def test_the_report_lists_wrong_answers_before_unknowns(tmp_path):
    rows = [*(row(number, "unknown") for number in range(30)), row("unfound", "unknown"), row("wrong", "met")]
    labels = "".join(f"{each.patient},{PLAN},{'unfound' in each.patient}\n" for each in rows)
    write(tmp_path, rows, labels=HEADER + labels)
    listed = re.findall(r"Patient/(\w+)", (tmp_path / "report.html").read_text())
    assert (listed[:3], len(listed)) == (["wrong", "unfound", "0"], 15)


def test_a_plan_that_names_no_diagnosis_has_no_lead_time(tmp_path):
    rows = [row(1, day=day, plan="ckd-at-risk", fired=True) for day in ("2024-01-01", "2025-01-01")]
    summary = write_all(lambda: iter(rows), lambda: iter(()), (), Site().graphs(["ckd-at-risk"]), tmp_path)
    assert "lead_time" not in summary["plans"]["ckd-at-risk"]
    assert "it names no diagnosis" in (tmp_path / "report.html").read_text()
