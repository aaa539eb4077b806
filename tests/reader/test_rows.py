"""Forms with several answers on one line. Each is written so that hypertension is yes, CKD no and COPD yes."""

import pytest

from cds_service.reader.layout import rows
from cds_service.reader.passages import parse
from cds_service.reader.types import Question, Status

LABELS = ("HTN", "CKD", "COPD")
SEPARATORS = [" ", "  ", "\t", ", ", "; ", " | ", " / "]
STYLES = [
    ("{}: Y", "{}: N"),
    ("{}:Y", "{}:N"),
    ("{} Y", "{} N"),
    ("{}: y", "{}: n"),
    ("{}: Yes", "{}: No"),
    ("{} yes", "{} no"),
    ("{}? YES", "{}? NO"),
    ("{}=Y", "{}=N"),
    ("{} - Y", "{} - N"),
    ("{}-Y", "{}-N"),
    ("{}\tY", "{}\tN"),
    ("{}....Y", "{}....N"),
    ("{} (Y)", "{} (N)"),
    ("{}: pos", "{}: neg"),
    ("{} positive", "{} negative"),
    ("{}: present", "{}: absent"),
    ("{}: true", "{}: false"),
    ("{} +ve", "{} -ve"),
    ("{}: 1", "{}: 0"),
    ("{}: +", "{}: -"),
    ("{} +", "{} -"),
    ("{}+", "{}-"),
    ("{} (+)", "{} (-)"),
    ("{} ✓", "{} ✗"),
    ("{} [x]", "{} [ ]"),
    ("{}: [x] Yes [ ] No", "{}: [ ] Yes [x] No"),
    ("{} Y ☒ N ☐", "{} Y ☐ N ☒"),
    ("{} (Y)/N", "{} Y/(N)"),
    ("Y {}", "N {}"),
    ("Yes - {}", "No - {}"),
    ("Y: {}", "N: {}"),
    ("[Y] {}", "[N] {}"),
    ("+{}", "-{}"),
    ("+ {}", "- {}"),
    ("(+) {}", "(-) {}"),
    ("✓ {}", "✗ {}"),
    ("[x] Yes [ ] No {}", "[ ] Yes [x] No {}"),
]


def entered(text, label):
    """The answer that is paired with the label, or None."""
    note = parse(text)
    item = note.item_of(next(i for i, word in enumerate(note.words) if word.text == label))
    return item and item.answer and " ".join(item.answer)


@pytest.mark.parametrize(("yes", "no"), STYLES)
def test_each_label_gets_its_own_answer(yes, no):
    for separator in SEPARATORS:
        for expected in (["yes", "no", "yes"], ["no", "yes", "no"], ["no", "no", "yes"], ["yes", "no"]):
            pairs = list(zip(LABELS, expected, strict=False))
            text = separator.join((yes if said == "yes" else no).format(label) for label, said in pairs)
            assert [entered(text, label) for label, _ in pairs] == expected, text


@pytest.mark.parametrize(
    "text",
    [
        "PMH: HTN: Y CKD: N COPD: Y",
        "PMH: HTN Y CKD N COPD Y",
        "PMH: Y HTN N CKD Y COPD",
        "History Y HTN N CKD Y COPD",
        "ROS: +HTN -CKD +COPD",
        "- HTN: Y  CKD: N  COPD: Y",
        "1. HTN: Y  2. CKD: N  3. COPD: Y",
        "| HTN | Y | CKD | N | COPD | Y |",
        "HTN,Y,CKD,N,COPD,Y",
        "HTN:   Y     CKD:   N     COPD:   Y",
        "HTN   Y   CKD   N   COPD   Y",
        "HTN: Y (on amlodipine)  CKD: N  COPD: Y (mild)",
        "HTN: Y since 2019 CKD: N COPD: Y",
        "Age: 70  HTN: Y  CKD: N  COPD: Y  Weight: 80 kg",
        "Age: 70 HTN: Y CKD: N COPD: Y Weight: 80 kg",
        "HTN: Y  DM: type 2  CKD: N  COPD: Y",
        "HTN (Y/N): Y  CKD (Y/N): N  COPD (Y/N): Y",
        "HTN: Y  CKD: N\nCOPD: Y  DM: N",
        "HTN CKD COPD\nY N Y",
        "HTN\tCKD\tCOPD\nY\tN\tY",
        "| HTN | CKD | COPD |\n|---|---|---|\n| Yes | No | Yes |",
        "Yes No\n[x] [ ] HTN   [ ] [x] CKD   [x] [ ] COPD",
    ],
)
def test_layouts(text):
    assert [entered(text, label) for label in LABELS] == ["yes", "no", "yes"]


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("HTN Y CKD N COPD", "unclear"),
        ("Y HTN N CKD Y", "unclear"),
        ("HTN + CKD - COPD", "unclear"),
        ("HTN: Y  CKD:   COPD: N", "unclear"),
        ("HTN: Y  CKD: ?  COPD: N", "unclear"),
        ("HTN: Y  CKD: unknown  COPD: N", "unclear"),
        ("HTN: Y  CKD: [x] Yes [x] No", "unclear"),
        ("HTN: Y  CKD: -  COPD: N", "unclear"),
        ("HTN: ✗  CKD: ✗", "unclear"),
        ("HTN [ ]  CKD [ ]", "not recorded"),
        ("HTN  CKD  COPD\nY  N", "unclear"),
        ("HTN: Y  CKD: Y/N  COPD: N", "not recorded"),
        ("HTN: Y  CKD: N/A  COPD: N", "not recorded"),
        ("HTN: Y  CKD: ___  COPD: N", "not recorded"),
        ("CKD: N  HTN: controlled", "no"),
        ("CKD: No  HTN: controlled", "no"),
        ("CKD: Y  BP: 150/90", "yes"),
        ("HTN: N  CKD: stage 3  COPD: N", None),
    ],
)
def test_no_answer_is_guessed(text, said):
    assert entered(text, "CKD") == said


@pytest.mark.parametrize(
    "text",
    [
        "No fever, no cough, no rash.",
        "no fever no cough",
        "CKD - stable - no dialysis",
        "CKD: no dialysis, COPD: no oxygen",
        "HTN + CKD + COPD",
        "Troponin was negative and the culture was positive.",
        "Positive for cough, negative for fever.",
        "65 y male with N/V, s/p Roux-en-Y",
        "ER-positive, HER2-negative breast cancer",
        "Na+ 140, K+ 4.1, Cl- 100",
        "Edema 2+, reflexes 1+",
        "PMH: No CKD",
        "Factor X deficiency - stable",
    ],
)
def test_a_sentence_is_no_form(text):
    assert not [item for item in rows.items(text) if item.answer]


@pytest.mark.parametrize(
    ("status", "text"),
    [
        (Status.ABSENT, "HTN: Y  CKD: N  COPD: Y"),
        (Status.PRESENT, "HTN: N  CKD: Y  COPD: N"),
        (Status.ABSENT, "Y hypertension N chronic kidney disease Y asthma"),
        (Status.ABSENT, "PMH: No CKD  Meds: none  Allergies: none"),
        (Status.PRESENT, "PMH: CKD, HTN  Smoker: N  Alcohol: N"),
        (Status.NOT_MENTIONED, "Family history - HTN N CKD Y"),
        (Status.PRESENT, "-HTN +CKD -COPD"),
        (Status.PRESENT, "HTN: N  CKD: stage 3  COPD: N"),
        (Status.PRESENT, "HTN: N  CKD stage 3: Y  COPD: N"),
        (Status.PRESENT, "Do you have asthma? No  Do you have CKD? Yes"),
        (Status.PRESENT, "Family history of stroke: Y  CKD: Y"),
        (Status.PRESENT, "Family history: N  CHRONIC KIDNEY DISEASE: Y"),
        (Status.NOT_MENTIONED, "Family history: HTN: N  CKD: Y"),
        (Status.NOT_MENTIONED, "Family history\nHTN: N  CKD: Y"),
        (Status.NOT_MENTIONED, "Mother: HTN N, CKD Y"),
        (Status.NOT_MENTIONED, "HTN: N  Family history of CKD: Y"),
        (Status.NOT_MENTIONED, "HTN: N  CKD: Y (mother)"),
        (Status.NOT_MENTIONED, "HTN: Y  CKD: Y/N"),
    ],
)
def test_status(answer, status, text):
    assert answer("chronic kidney disease", text).status is status


@pytest.mark.parametrize(
    "text",
    [
        "HTN: Y  No CKD: N",
        "Dx: CKD Smoker: N Alcohol: N",
        "HTN Y CKD N COPD",
        "HTN N CKD Y COPD",
        "HTN: Y  CKD:   COPD: Y",
    ],
)
def test_an_unclear_pairing_is_the_reader_s_doubt_and_not_the_writer_s(local_reader, text):
    [[said]] = local_reader.read([(Question("chronic kidney disease"), text)])
    assert (said.status, said.hedged, said.quote) == (Status.UNCERTAIN, False, text)
