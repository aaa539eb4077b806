"""What holds of every reading, and how the model is found."""

import json
import os
import subprocess
import sys
import textwrap

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cds_service.reader import weights
from cds_service.reader.local import LocalReader
from cds_service.reader.types import Question, ReaderError, Status

NOTE = (
    "She is 71 and has CKD stage 3 with proteinuria for 4 months. She denies any recent fever, chest pain, COPD "
    "exacerbation or blood in the urine. Her late mother had Parkinson's disease and type 2 diabetes. "
    "She should come back at once if she develops vomiting."
)
FINDINGS = {
    "chronic kidney disease": Status.PRESENT,
    "albuminuria": Status.PRESENT,
    "chest pain": Status.ABSENT,
    "COPD exacerbation": Status.ABSENT,
    "haematuria": Status.ABSENT,
    "Parkinson disease": Status.NOT_MENTIONED,
    "diabetes": Status.NOT_MENTIONED,
    "vomiting": Status.NOT_MENTIONED,
}
LAYOUTS = [
    NOTE,
    NOTE.replace(" ", "   "),
    NOTE.replace(" ", "\u00a0"),
    *(textwrap.fill(NOTE, width) for width in range(16, 130, 3)),
    textwrap.fill(NOTE, 50).replace("\n", "\r\n"),
    textwrap.fill(NOTE, 50).replace("\n", "\n\n"),
    textwrap.indent(textwrap.fill(NOTE, 40), "\t"),
]


def jobs(text):
    return [(Question(finding), text) for finding in FINDINGS]


def python(code, **environment):
    command = [sys.executable, "-c", textwrap.dedent(code)]
    return subprocess.run(command, env=os.environ | environment, capture_output=True, text=True, check=True)


def test_white_space_changes_no_reading(local_reader):
    def gist(text):
        readings = local_reader.read(jobs(text))
        return [[(each.status, each.confidence, each.quote.split()) for each in reading] for reading in readings]

    expected = gist(NOTE)
    assert [reading[0][0] for reading in expected] == list(FINDINGS.values())
    for layout in LAYOUTS:
        assert gist(layout) == expected, layout


def test_a_reading_does_not_depend_on_its_batch(local_reader):
    for job, together in zip(jobs(NOTE), local_reader.read(jobs(NOTE)), strict=True):
        (alone,) = local_reader.read([job])
        assert [each.status for each in alone] == [each.status for each in together]
        assert [each.confidence for each in alone] == pytest.approx([each.confidence for each in together], abs=0.002)


def test_a_contradiction_keeps_both_quotes_in_order(local_reader):
    (reading,) = local_reader.read([(Question("diabetes"), "Has diabetes. Sleeps well. No diabetes.")])
    assert [(each.status, each.quote) for each in reading] == [
        (Status.PRESENT, "Has diabetes."),
        (Status.ABSENT, "No diabetes."),
    ]


@pytest.mark.parametrize(
    ("finding", "text", "status"),
    [
        ("vomiting", "Two days of non-bloody, non-bilious vomiting.", Status.PRESENT),
        ("chest pain", "He has non-radiating chest pain.", Status.PRESENT),
        ("smoking", "He is a non-smoker.", Status.ABSENT),
        ("vomiting", "No non-bilious vomiting.", Status.ABSENT),
    ],
)
def test_non_denies_only_the_word_that_it_is_joined_to(answer, finding, text, status):
    assert answer(finding, text).status is status


@pytest.mark.parametrize(
    ("text", "status"),
    [
        ("No red flags (weight loss, fever).", Status.ABSENT),
        ("No red flags - fever, weight loss, night sweats", Status.ABSENT),
        ("Cough. °fever °rash", Status.ABSENT),
        ("Nill fever", Status.ABSENT),
        ("No urinary symptoms (fever is from the chest).", Status.PRESENT),
        ("Fever of 39 °Celsius", Status.PRESENT),
    ],
)
def test_a_general_practitioners_ways_to_deny(answer, text, status):
    assert answer("fever", text).status is status


def test_a_very_long_sentence_gives_a_short_quote(answer):
    said = answer("gout", "word " * 5000 + "he has gout " + "word " * 5000)
    assert "gout" in said.quote
    assert len(said.quote) < 400


PIECES = ["fever", "no", "\n", " ", ".", ":", "?", "-", "1", "1.", ")", "[x]", "[ ]", "Yes", "FH", "é", "\u0301", "\0"]
TEXTS = st.lists(st.sampled_from(PIECES) | st.text(max_size=3), max_size=14).map(" ".join)


@given(finding=st.just("fever") | TEXTS, text=TEXTS)
def test_any_text_is_read_and_quoted_to_the_letter(local_reader, finding, text):
    (reading,) = local_reader.read([(Question(finding), text)])
    assert all(each.quote and each.quote == text[each.start : each.end] for each in reading)


def test_the_revision_is_known_without_torch():
    code = """
        import sys
        from cds_service.reader.local import LocalReader
        print(LocalReader().revision, "torch" in sys.modules)
    """
    assert python(code).stdout.split() == [LocalReader().revision, "False"]
    assert LocalReader("someone/else").revision != LocalReader().revision


def test_once_downloaded_it_opens_no_connection_and_prints_nothing(local_reader):
    local_reader.read([])
    code = """
        import sys
        from cds_service.reader.local import LocalReader
        from cds_service.reader.types import Question
        calls = []
        sys.addaudithook(lambda event, _: event in ("socket.connect", "socket.getaddrinfo") and calls.append(event))
        assert LocalReader().read([(Question("gout"), "Has gout.")])[0][0].status == "present"
        assert not calls
    """
    finished = python(code)
    assert (finished.stdout, finished.stderr) == ("", "")


FAILS = """
    from cds_service.reader.local import LocalReader
    from cds_service.reader.types import ReaderError
    try:
        LocalReader().read([])
    except ReaderError as error:
        print(error)
"""


def test_offline_with_no_model_says_what_to_do(tmp_path):
    finished = python(FAILS, HF_HUB_OFFLINE="1", HF_HUB_CACHE=str(tmp_path))
    assert "could not be downloaded" in finished.stdout
    assert "folder" in finished.stdout
    assert finished.stderr == ""


def test_without_torch_says_what_to_install():
    assert "pip install torch" in python("\n    import sys; sys.modules['torch'] = None" + FAILS).stdout


@pytest.fixture
def copy(tmp_path):
    for name in weights.ENCODER_FILES:
        (tmp_path / name).symlink_to((weights.encoder_folder(weights.DEFAULT) / name).resolve())
    return tmp_path


def test_a_folder_with_a_copy_of_the_default_reads_alike(local_reader, copy):
    assert LocalReader(str(copy)).read(jobs(NOTE)) == local_reader.read(jobs(NOTE))


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("config.json", json.dumps({"model_type": "gpt2"}), "of type gpt2"),
        ("config.json", "{", "cannot be read"),
        ("model.safetensors", "other weights", "has no adapter"),
        ("tokenizer.json", "{", "cannot be loaded"),
        ("adapter.safetensors", "not an adapter", "cannot be loaded"),
    ],
)
def test_another_kind_of_model_is_refused(copy, name, content, message):
    (copy / name).unlink(missing_ok=True)
    (copy / name).write_text(content)
    with pytest.raises(ReaderError, match=message):
        LocalReader(str(copy)).read([])


def test_with_no_connection_both_models_come_from_folders(local_reader, copy, tmp_path_factory):
    code = FAILS.replace("LocalReader()", f"LocalReader({str(copy)!r}, {{!r}})")
    offline = {"HF_HUB_OFFLINE": "1", "HF_HUB_CACHE": str(tmp_path_factory.mktemp("empty"))}
    assert "set `embedding-model` to a folder" in python(code.format(None), **offline).stdout
    assert python(code.format(str(weights.locate_matcher(None).encoder)), **offline).stdout == ""


def test_a_missing_folder_is_refused(tmp_path):
    with pytest.raises(ReaderError, match="does not exist"):
        LocalReader(str(tmp_path / "gone")).read([])
