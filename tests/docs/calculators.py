"""Writes docs/reference/calculators.md from the standard library: `python -m tests.docs.calculators`."""

import re

from cds_service.language.functions import FunctionFile
from cds_service.plan.library import read_plan_file, yaml_files
from tests.support.shared import ROOT

PAGE = ROOT / "docs" / "reference" / "calculators.md"
PLANS = ROOT / "guideline_plans"
HEAD = """# Calculators

These are the standard library. Each is [a function in the plan language](expressions.md#functions), which you can read
in `guideline_plans/functions/`. An equation that is given a series runs on each result, with the patient's age on that
day. The examples are from the shipped plans.
"""
TABLE = "\n## {}\n\n| Calculator | Gives | Example |\n|---|---|---|\n"


def page():
    plans = "".join(each.read_text(encoding="utf-8") for each in (*yaml_files(PLANS), *yaml_files(PLANS / "fragments")))
    return HEAD + "".join(_table(path, plans) for path in yaml_files(PLANS / "functions"))


def _table(path, plans):
    functions = read_plan_file(path).parse(FunctionFile).functions
    rows = (_row(heading, each.label, plans) for heading, each in sorted(functions.items()) if each.label)
    return TABLE.format(path.stem.capitalize()) + "".join(rows)


def _row(heading, label, plans):
    uses = re.findall(rf"(?<![\w-]){heading.partition('(')[0]}\([^()\n]+\)", plans)
    fitting = [each for each in uses if "..." in heading or each.count(",") == heading.count(",")]
    return f"| `{heading}` | {label} | {f'`{min(fitting, key=len)}`' if fitting else ''} |\n"


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
