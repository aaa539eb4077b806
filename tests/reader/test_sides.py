"""A side in shorthand is found wherever the side written out would be, and nothing else is taken for one."""

import pytest

from cds_service.reader import mentions
from cds_service.reader.passages import parse
from cds_service.reader.types import Question, Status
from cds_service.reader.words import split


def is_named(finding, text):
    return bool(mentions.find(Question(finding), parse(text)).mentions)


@pytest.mark.parametrize(
    "text",
    [
        "Sudden onset L arm weakness.",
        "Lt arm weakness",
        "Lt. arm weakness",
        "L. arm weakness",
        "LT ARM WEAKNESS",
        "l arm weakness",
        "(L) arm weakness",
        "L-arm weakness",
        "LUE weakness",
        "lue weakness",
        "L UE weakness",
        "L upper extremity weakness",
        "left upper limb weakness",
        "Weakness of the L arm",
        "weakness in LUE",
        "LUE is weak",
        "L arm and leg weakness",
        "LUE/LLE weakness",
        "LUE and LLE weakness",
        "facial droop/L arm weakness",
        "Day 2 L arm weakness",
        "At 09:30 L arm weakness",
    ],
)
def test_the_left_arm(text):
    assert is_named("left arm weakness", text)
    assert not is_named("right arm weakness", text)


@pytest.mark.parametrize(
    ("finding", "text"),
    [
        ("right arm weakness", "RUE weakness"),
        ("right leg weakness", "Rt leg weakness"),
        ("left leg swelling", "LLE swollen"),
        ("RLE weakness", "right lower extremity weakness"),
        ("hemiparesis", "R-sided weakness"),
        ("hemiparesis", "L sided weakness"),
        ("bilateral knee pain", "B/L knee pain"),
        ("bilateral knee pain", "bilat. knee pain"),
        ("bilateral leg weakness", "BLE weakness"),
        ("peripheral edema", "BLE edema"),
        ("right lower lobe pneumonia", "RLL pneumonia"),
        ("right upper quadrant pain", "RUQ pain"),
        ("abdominal pain", "LLQ pain"),
    ],
)
def test_other_shorthand(finding, text):
    assert is_named(finding, text)


@pytest.mark.parametrize("text", ["B/L arm weakness", "BUE weakness", "LLE weakness", "on 2 L. Arm weakness"])
def test_another_side_or_limb_is_not_the_left_arm(text):
    assert not is_named("left arm weakness", text)


@pytest.mark.parametrize(
    "text",
    [
        "weakness after 2 L of saline",
        "on 2 L weakness persists",
        "on 2L",
        "6 L face mask",
        "gave 1.5 L leg swelling worse",
        "L4 weakness",
        "L 4 root",
        "L5-S1",
        "L-spine",
        "L-dopa",
        "K 2.9 mmol/L weakness",
        "CK 900 U/L leg pain",
        "Na 128 L",
        "Hb 9.1 (L)",
        "R/O stroke",
        "r/t weakness",
        "R wave progression",
        "RT completed",
        "Mrs L weakness",
        "Dr. R. Smith",
        "L&D",
        "lues",
        "Rue Morgue",
    ],
)
def test_what_is_no_side(text):
    assert {"left", "right", "bilater"}.isdisjoint(word.key for word in split(text))


@pytest.mark.parametrize(
    ("status", "text"),
    [
        (Status.PRESENT, "New RUE weakness since noon."),
        (Status.PRESENT, "c/o Rt. arm weakness"),
        (Status.ABSENT, "No RUE weakness."),
        (Status.ABSENT, "Denies R arm weakness."),
        (Status.ABSENT, "No facial droop, dysarthria or Rt. arm weakness."),
    ],
)
def test_status(answer, status, text):
    assert answer("right arm weakness", text).status is status
