"""Writes docs/reference/calculators.md from the registry: `python -m tests.docs.calculators`."""

import inspect
import re

from cds_service.language.calculators import CALCULATORS

from tests.support.shared import ROOT

PAGE = ROOT / "docs" / "reference" / "calculators.md"
HEAD = """# Calculators

A formula that is given a series runs on each result, with the patient's age on that day. The examples are from
the shipped plans.

| Calculator | Gives | Example |
|---|---|---|
"""


def page():
    plans = "".join(path.read_text(encoding="utf-8") for path in sorted(ROOT.glob("guideline_plans/**/*.yaml")))
    return HEAD + "".join(_row(each, plans) for _, each in sorted(CALCULATORS.items()))


def _row(calculator, plans):
    def shown(parameter):
        is_many, is_optional = parameter.kind is parameter.VAR_POSITIONAL, parameter.default is not inspect._empty
        return parameter.name + "..." * is_many + "?" * is_optional

    uses = re.findall(rf"(?<![\w-]){calculator.name}\((?:[^()\n]|\([^()\n]*\))*\)", plans)
    example = f"`{min(uses, key=len)}`" if uses and calculator.parameters else ""
    signature = f"{calculator.name}({', '.join(map(shown, calculator.parameters))})"
    return f"| `{signature}` | {' '.join(calculator.about.split())} | {example} |\n"


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
