"""The records that EHRs were reported to send, and each one's plan, moment and right result."""

import json
from pathlib import Path

FOLDER = Path(__file__).parents[1] / "reported" / "cases"
CASES = [json.loads(line) for line in (FOLDER / "cases.jsonl").read_text().splitlines()]
