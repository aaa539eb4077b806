"""Values in prose, lists and tables: each with its unit and its date, or not at all."""

from datetime import date

import pytest

from cds_service.reader.dating import period
from cds_service.reader.types import Question, Status

DATED = """Test | 14/01/2026 | 20/02/2026 | Range
Sodium (mmol/L) | 131 | 138 | 135-145
Creatinine (mg/dL) | 1.1 | 1.9 | 0.6-1.2"""
ACROSS = "Date\tWeight (kg)\tPulse\n2025-09-01\t71.5\t80\n2026-03-01\t64\t72"
WITH_UNITS = """Test        Result   Units    Reference
Potassium   5.9      mmol/L   3.5 - 5.0
Glucose     180      mg/dL    70 - 99"""


@pytest.fixture(scope="module")
def read(local_reader):
    def values(finding, text):
        [reading] = local_reader.read([(Question(finding), text)])
        assert all(each.quote == text[each.start : each.end] for each in reading)
        sure = [each for each in reading if each.amount and each.status is not Status.UNCERTAIN]
        return [" ".join(filter(None, [each.amount.value, each.amount.unit, each.when])) for each in sure]

    return values


@pytest.mark.parametrize(
    ("finding", "text", "expected"),
    [
        ("weight", "Exam: height, 171 cm; weight, 64 kg; pulse 70.", ["64 kg"]),
        ("pulse", "Exam: height, 171 cm; weight, 64 kg; pulse 70.", ["70"]),
        ("albumin", "Labs: calcium, 9.1 mg/dL; albumin, 3.2 g/dL; urate, 6 mg/dL.", ["3.2 g/dL"]),
        ("height", "She weighs 45 kg for a height of 1 m 65.", ["1.65 m"]),
        ("weight", "She weighs 45 kg for a height of 1 m 65.", ["45 kg"]),
        ("height", "Ht 5'10\", Wt 180 lbs", ["70 in"]),
        ("weight", "Weight 10 st 4 lb.", ["144 lb"]),
        ("height", "He is 175 cm (5 ft 9 in) tall.", ["175 cm"]),
        ("height", "A man 182 cm in height and 70 kg in weight.", ["182 cm"]),
        ("weight", "A man 182 cm in height and 70 kg in weight.", ["70 kg"]),
        ("weight", "A 45-year-old, 58 kg, 156 cm woman presented with a cough.", ["58 kg"]),
        ("temperature", "Temp 37,8 °C.", ["37,8 °C"]),
        ("heart rate or pulse", "His pulse is 61 beats per minute.", ["61 beats per minute"]),
        ("systolic blood pressure", "BP 132/84 mm Hg.", ["132 mm Hg"]),
        ("diastolic blood pressure", "BP 132/84 mm Hg.", ["84 mm Hg"]),
        ("diastolic blood pressure", "BP 80 by palpation.", []),
        ("blood urea nitrogen (BUN)", "Blood urea nitrogen (BUN) of 24 mg/dL.", ["24 mg/dL"]),
        ("O₂ saturation", "Saturating 97% on room air.", ["97 %"]),
        ("platelet count", "Platelets 106 x 10^9/L.", ["106 x 10^9/L"]),
        ("creatinine", "Urea and creatinine were 18.9 mmol/L and 366 µmol/L, respectively.", ["366 µmol/L"]),
        ("urea", "Urea and creatinine were 18.9 mmol/L and 366 µmol/L, respectively.", ["18.9 mmol/L"]),
        ("creatinine", "Creatinine (normal 0.6-1.2) was 1.7 mg/dL.", ["1.7 mg/dL"]),
        ("creatinine", "Creatinine rose from 1.1 to 2.3 mg/dL.", ["2.3 mg/dL"]),
        ("creatinine", "Creatinine rose by 0.5 mg/dL.", []),
        ("creatinine", "Baseline creatinine 1.1 mg/dL.", []),
        ("creatinine", "Creatinine clearance 45 mL/min.", []),
        ("creatinine", "BUN 21 mg/dL creatinine pending", []),
        ("potassium", "Continue potassium 20 mEq daily.", []),
        ("heart rate", "Sinus rhythm, PR 160 ms.", []),
        ("weight loss", "Weight has fallen from 70 to 62.5 kg.", ["7.5 kg"]),
        ("weight loss", "His weight has gone from 80 kg to 71 kg.", ["9 kg"]),
        ("weight", "He has lost 10 kg, from 82 kg to 72 kg.", ["72 kg"]),
        ("sodium", "Urine sodium 12 mmol/L.", []),
        ("weight", "Birth weight 3.2 kg.", []),
        ("weight", "Weight loss of 5 kg.", []),
        ("weight", "Weight down 5 kg.", []),
        ("weight", "Her mother weighs 90 kg.", []),
        ("temperature", "Call if the temperature is 38.5 C or more.", []),
        ("weight", "Weight 62 kg, down from 70 kg in March 2025.", ["62 kg", "70 kg in March 2025"]),
        ("weight", "Weight 62 kg, down from 70 kg.", ["62 kg"]),
        ("creatinine", "Labs on 3 May 2025: sodium 140, creatinine 1.2 mg/dL.", ["1.2 mg/dL on 3 May 2025"]),
        ("weight", "In 2015 he had a stroke, and he now weighs 80 kg.", ["80 kg"]),
        ("creatinine", DATED, ["1.1 mg/dL 14/01/2026", "1.9 mg/dL 20/02/2026"]),
        ("creatinine", DATED.replace("\n", "\r"), ["1.1 mg/dL 14/01/2026", "1.9 mg/dL 20/02/2026"]),
        ("creatinine", DATED.replace("\n", "\r\n"), ["1.1 mg/dL 14/01/2026", "1.9 mg/dL 20/02/2026"]),
        ("creatinine", DATED.replace("| 1.1 ", ""), []),
        ("creatinine", DATED.replace("20/02", "03/02"), ["1.1 mg/dL 14/01/2026"]),
        ("weight", ACROSS, ["71.5 kg 2025-09-01", "64 kg 2026-03-01"]),
        ("potassium", WITH_UNITS, ["5.9 mmol/L"]),
        ("fasting", "Fasted for only five hours", ["5 hours"]),
        ("fasting", "Fasting duration: 7.5 h", ["7.5 h"]),
        ("fasting", "Glucose 128 after a 5-hour fast", ["5 hour"]),
        ("fasting", "Fasted 6-10 hrs", ["6-10 hrs"]),
        ("fasting", "Last ate 3 hours before the draw", ["3 hours"]),
        ("fasting", "Drawn 2 hours after eating.", ["2 hours"]),
        ("fasting", "Fasted less than 8 hours", ["<8 hours"]),
        ("fasting", "Did not fast for 8 hours", ["<8 h"]),
        ("fasting", "Non-fasting sample", ["0 h"]),
        ("fasting", "Fasting, 2 hour glucose pending", []),
        ("fasting", "If fasting, 70-100 is normal", []),
        ("fasting", "No fasting glucose on file.", []),
        ("fasting", "Please fast for 8 hours before the next test.", []),
    ],
)
def test_values(read, finding, text, expected):
    assert read(finding, text) == expected


def test_code_says_which_way_the_numbers_go(answer):
    assert answer("weight loss", "His weight has gone from 71 kg to 80 kg.").status is Status.NOT_MENTIONED


@pytest.mark.parametrize(
    ("finding", "text", "first_day"),
    [
        ("diarrhea", "3/7 hx of diarrhoea, mainly watery.", date(2026, 3, 13)),
        ("dyspnea", "2/52 hx of SOB, nil chest pain.", date(2026, 3, 2)),
        ("night sweats", "Night sweats for the past 4/7.", date(2026, 3, 12)),
        ("cough", "Cough x 3/12.", date(2025, 12, 16)),
        ("abdominal pain", "2d hx of abdo pain", date(2026, 3, 14)),
    ],
)
def test_a_duration_in_shorthand_is_current(answer, finding, text, first_day):
    said, today = answer(finding, text), date(2026, 3, 16)
    assert (said.status, said.historical, period(said.when, today)) == (Status.PRESENT, False, (first_day, today))
