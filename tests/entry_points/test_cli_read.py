"""`cds read`, with the real model."""

import json


def test_json_lines_get_an_answer_each_in_order(cds):
    expected = {
        "She has asthma.": "present",
        "She does not have asthma.": "absent",
        "Her mother has asthma.": "not-mentioned",
        "The knee is better.": "not-mentioned",
        "": "not-mentioned",
    }
    rows = "".join(json.dumps({"finding": "asthma", "text": text}) + "\n" for text in expected)
    answers = cds("read", "--json", "-", stdin=rows).lines
    assert [each["status"] for each in answers] == list(expected.values())
    assert all(each.keys() >= {"historical", "confidence", "quote"} for each in answers)
    assert all(0 <= each["confidence"] <= 1 for each in answers)
    assert "asthma" in answers[0]["quote"]


def test_a_note_in_a_file_is_quoted(cds, tmp_path):
    (path := tmp_path / "note.txt").write_text("Seen today.\nShe has asthma.\n")
    ran = cds("read", "--finding", "asthma", path)
    assert (ran.code, ran.out) == (0, "")
    assert "present" in ran.err
    assert "She has asthma" in ran.err
