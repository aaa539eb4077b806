"""`cds review`"""

import csv
import json
from contextlib import closing
from datetime import datetime, timedelta, timezone

import pytest
from typer.testing import CliRunner

from cds_service.app.site import Site
from cds_service.cli import app
from cds_service.errors import InputError
from cds_service.store.location import database_of
from tests.operations.traffic import Traffic


@pytest.fixture
def review(tmp_path):
    traffic = Traffic()
    for number in range(10):
        traffic.call(number, fired=number < 3)
    with closing(database_of(Site(tmp_path))) as database:
        traffic.save(database)

    def run(*arguments):
        done = CliRunner().invoke(app, ["review", *map(str, arguments), "--site", tmp_path], catch_exceptions=False)
        assert done.exit_code == 0, done.output
        return json.loads(done.stdout) if "--json" in arguments else done

    return run


def test_the_queue_is_listed_in_the_sites_time(review, tmp_path):
    review("sample", "plan-a", "--fired", 1, "--unfired", 0)
    [queued] = review("list", "--json")
    (tmp_path / "site.yaml").write_text("format: 1\ntime-zone: Pacific/Honolulu")
    local = datetime.fromisoformat(queued["as_of"]).astimezone(timezone(timedelta(hours=-10)))
    assert f"{local:%Y-%m-%d %H:%M}" in review("list").stdout


def test_from_a_sample_to_a_file_of_labels(review, tmp_path):
    assert review("sample", "plan-a", "--unfired", 2, "--json") == {"fired": 3, "unfired": 2}
    first, second, third = (each["id"] for each in review("list", "--json") if each["fired"])
    assert first in review("list").stdout
    review("verdict", first, "right")
    review("verdict", second, "wrong", "--cause", "reader", "--who", "Zoë")
    with pytest.raises(InputError, match=r"Zoë has already.*--replace"):
        review("verdict", second, "right")
    review("verdict", third, "unsure")
    [summary] = review("summary", "--json")
    assert (summary["ppv"]["value"], summary["unsure"], summary["waiting"]) == (0.5, 1, 2)
    assert "50% (9% to 91%), 1 of 2" in review("summary").stdout

    review("export", "--out", out := tmp_path / "new" / "labels.csv")
    with out.open(encoding="utf-8-sig", newline="") as file:
        labels = {row["id"]: row["label"] for row in csv.DictReader(file)}
    assert labels == {first: "met", second: "not-met", third: ""}
    with pytest.raises(InputError, match="File exists"):
        review("export", "--out", out)


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["sample", "plan-s"], "plan-a"),
        (["list", "plan-a"], "cds review sample"),
        (["verdict", "7", "right"], "CALL/PLAN/ROLE"),
        (["verdict", "a/b/live", "right"], "not in the review queue"),
    ],
)
def test_a_mistake_is_named(review, arguments, words):
    with pytest.raises(InputError, match=words):
        review(*arguments)
