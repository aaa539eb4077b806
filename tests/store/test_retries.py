"""A call that is sent again with the same `hookInstance` counts once."""

from cds_service.operations.monitoring.overview import overview
from cds_service.operations.monitoring.rates import History
from cds_service.store.database import now
from tests.store.test_keeping import noted, of
from tests.store.test_rollout import PLAN
from tests.support.hooks import LiteralReader, declining, healthy

CHART, NOTED = declining(), noted()


def counted(hospital, plan=PLAN):
    """The calls, and the cards that were accepted of those sent."""
    with hospital.database.reading() as connection:
        seen = overview(connection, History(500), now(), 1, [plan])
    return seen.calls, seen.plans[plan]["accepted"]


def test_a_retry_gets_the_same_card_and_counts_once(hospital, cds):
    with hospital.serving() as hooks:
        [first], [second] = (hospital.cards(CHART, instance="one") for _ in range(2))
        hospital.feedback(first, "accepted").raise_for_status()
        assert f'cds_cards_total{{plan="{PLAN}"}} 1.0' in hooks.client.get("/metrics").text
    assert first["uuid"] == second["uuid"]
    assert counted(hospital) == (1, (1, 1))
    assert len(cds("calls", "--site", hospital.folder).out.splitlines()) == 2  # with the line of heads


def test_a_retry_that_knows_more_counts_in_the_place_of_the_first_attempt(hospital):
    with hospital.serving(reader := LiteralReader(), deadline_ms=1500) as hooks:
        hospital.call(NOTED, "ckd-confirmed", instance="one", prefetch={"patient": NOTED[0]})
        with reader.held():
            [notice] = hospital.cards(NOTED, "ckd-confirmed", instance="one")
        [card] = hospital.cards(NOTED, "ckd-confirmed", instance="one")
        assert [hooks.client.get(each["links"][0]["url"]).status_code for each in (notice, card)] == [200, 200]
    assert (counted(hospital, "ckd-confirmed"), hospital.counts()["calls"]) == ((1, (0, 1)), 3)


def test_calls_that_only_share_an_instance_each_count(small):
    with small.serving():
        small.cards(CHART, instance="one")
        small.cards(healthy(), instance="one")
        small.cards(CHART, instance="one", user="Practitioner/2")
        small.cards(CHART, "ckd-by-labs", instance="one")
        small.cards(of("other", CHART), patient="other", instance="one")
    assert counted(small)[0] == 5
