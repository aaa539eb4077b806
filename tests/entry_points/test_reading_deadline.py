"""The hook keeps its deadline while notes are read behind it. A reader that is held up stands for a slow model."""

import time

import pytest

from cds_service.reader.queue import ReadingQueue
from cds_service.reader.types import Question, ReaderError, Status, Unread
from tests.support.fhir import condition, note, outcomes, patient, result, to
from tests.support.hooks import CKD_NOTE, LiteralReader, declining, explained, notices, serving

ASTHMA, GOUT = Question("asthma"), Question("gout")
NOTED = [patient(), note("2026-03-01", CKD_NOTE)]


@pytest.fixture
def reader():
    return LiteralReader()


@pytest.fixture
def queue(reader):
    made = ReadingQueue(reader, cache_size=3, queue_characters=25)
    yield made
    made.close()


def test_a_late_reading_is_a_notice_now_and_a_card_next_time(tmp_path, reader):
    chart = [*declining(), NOTED[1]]
    with serving(tmp_path, "deadline-ms: 2000", reader) as hooks:
        with reader.held():
            first = explained(hooks.view(chart))
        second = explained(hooks.view(chart))
    assert (outcomes(first)["ckd-confirmed"], outcomes(first)["ckd-by-labs"]) == ("unknown", "met")
    assert {each["cause"] for each in result(first, "ckd-confirmed")["missing"]} == {"unread"}
    assert len(notices(first["cards"])) == 1
    assert (outcomes(second)["ckd-confirmed"], notices(second["cards"])) == ("met", [])
    assert len(reader.jobs) == len(set(reader.jobs))


def test_notes_that_cannot_change_the_answer_are_not_read(tmp_path, reader):
    with serving(tmp_path, reader=reader) as hooks:
        report = explained(hooks.view([*NOTED, condition("709044004")], "ckd-confirmed"))
    assert (outcomes(report), report["cards"]) == ({"ckd-confirmed": "met"}, [])
    assert CKD_NOTE not in [text for _, text in reader.jobs]


def test_encounter_start_answers_at_once_and_warms_the_cache(tmp_path, reader):
    with serving(tmp_path, reader=reader) as hooks:
        [warm_up] = [name for name, each in hooks.services.items() if each["hook"] == "encounter-start"]
        with reader.held():
            assert hooks.view(NOTED, warm_up).json() == {"cards": []}
            assert reader.began.wait(60)
        # One thread reads in turn, so once a later note has been read, the warming is over.
        hooks.view([patient(), note("2026-03-01", "Another note.")])
        with reader.held():
            report = explained(hooks.view(NOTED))
            assert not reader.began.is_set()
    assert (outcomes(report)["ckd-confirmed"], notices(report["cards"])) == ("met", [])


def test_readings_are_cached_by_text_question_and_revision(queue, reader):
    jobs = [(ASTHMA, "asthma"), (ASTHMA, "No asthma"), (Question("asthma", ("wheeze",)), "asthma")]
    for job in jobs * 2:
        queue.read([job])
    assert reader.jobs == jobs
    reader.revision = "literal-2"
    queue.read(jobs[:1])
    assert reader.jobs == [*jobs, jobs[0]]


def test_the_cache_is_bounded(queue, reader):
    for text in "abcda":
        queue.read([(ASTHMA, text)])
    assert [text for _, text in reader.jobs] == list("abcda")


def test_a_full_queue_turns_notes_away_and_takes_them_later(queue, reader):
    jobs = [(ASTHMA, f"asthma {number:03}") for number in range(5)]  # ten characters each: two fit
    with reader.held():
        assert all(isinstance(each, Unread) for each in queue.read(jobs, 0).values())
    queue.read(jobs[:2])
    assert sorted(reader.jobs, key=str) == jobs[:2]
    assert queue.read(jobs[4:], 60)[jobs[4]][0].status is Status.PRESENT


def test_a_question_that_comes_while_its_note_is_being_read_is_answered(queue, reader):
    with reader.held():
        queue.read([(ASTHMA, "gout")], 0)
        assert reader.began.wait(60)
        queue.read([(GOUT, "gout")], 0)
    assert queue.read([(GOUT, "gout")], 60)[GOUT, "gout"][0].status is Status.PRESENT


def test_a_note_that_breaks_the_reader_spares_the_others_and_is_not_logged(caplog):
    class Fragile(LiteralReader):
        def read(self, jobs):
            if any("Secret" in text for _, text in jobs):
                raise ValueError("cannot parse Secret")
            return super().read(jobs)

    answers = ReadingQueue(Fragile()).read([bad := (ASTHMA, "Secret"), good := (ASTHMA, "asthma")])
    assert isinstance(answers[bad], Unread)
    assert answers[good][0].status is Status.PRESENT
    assert "Secret" not in caplog.text + answers[bad].reason


def test_the_service_starts_without_a_model_and_says_why_notes_are_unread(tmp_path):
    class Missing(LiteralReader):
        def read(self, jobs):
            raise ReaderError("The model is missing")

    with serving(tmp_path, reader=Missing()) as hooks:
        [notice] = hooks.view(NOTED).json()["cards"]
    assert "The model is missing" in notice["detail"]


class Of:
    """An archive that only says whose notes they are."""

    def __init__(self, patient):
        self.patient = patient

    def get(self, keys):
        return {}

    def put(self, readings):
        pass


@pytest.mark.parametrize("length", [100, 50_000])
def test_a_very_long_note_keeps_no_other_patients_note_waiting(tmp_path, length):
    class Slow(LiteralReader):
        def read(self, jobs):
            if any(len(text) > 900_000 for _, text in jobs):
                return super().read(jobs)
            return [self._reading(question.finding, text) for question, text in jobs]

    with serving(tmp_path, reader=(reader := Slow())) as hooks, reader.held():
        hooks.view([patient(), note("2026-03-01", "Seen again today. " * 55_000)], "guidelines-warm-up")
        assert reader.began.wait(60)
        other = [who := patient(id="q"), note("2026-03-01", CKD_NOTE + " Well." * (length // 6), subject=to(who))]
        assert outcomes(explained(hooks.view(other, "ckd-confirmed", "q"))) == {"ckd-confirmed": "met"}
        assert reader.jobs == []


def test_patients_take_turns_and_none_fills_the_queue(reader):
    queue, many = ReadingQueue(reader, queue_characters=400_000), [(ASTHMA, str(n) * 20_000) for n in range(10)]
    with reader.held():
        queue.read([(ASTHMA, "first")], 0)
        assert reader.began.wait(60)
        queue.read([(ASTHMA, "asthma")], 0.001, Of("Patient/q"))
        queue.read(many, 0.001, Of("Patient/p"))
    queue.read([(ASTHMA, "last")], 0)  # behind all that a call has waited for
    while not any(text == "last" for _, text in reader.jobs):
        time.sleep(0.01)
    texts = [text for _, text in reader.jobs[:-1]]
    assert (texts.index("asthma"), len(texts)) == (2, 7)
