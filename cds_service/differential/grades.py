"""From the words in which a base grades its findings to chances."""

from collections import defaultdict

from cds_service.differential.knowledge import GRADES, Chances, Condition, Knowledge

_BY_CHANCE = 0.01  # of a finding with no `background`, whatever the condition
_OF_A_FOLLOW_UP = 0.04  # the same, among those who have its parent
_OVERLOOKED = 0.5  # times the finding's mean chance: what many conditions list, the others may cause too
_UNGRADED_VALUE = 0.05  # the weight of a category that is not graded


def graded_chances(knowledge: Knowledge, condition: Condition) -> dict[str, Chances]:
    """A grade counts among all who have the condition. So a follow-up implies its parent, and is divided by it."""
    findings = knowledge.findings
    plain = {name: GRADES[grade] for name, grade in condition.graded if name in findings}
    for name, chance in list(plain.items()):
        if parent := findings[name].parent:
            plain[parent] = max(plain.get(parent, 0), chance)
    chances: dict[str, Chances] = {
        name: min(chance / plain[parent], GRADES["always"]) if (parent := findings[name].parent) else chance
        for name, chance in plain.items()
    }
    values: dict[str, dict[str, float]] = defaultdict(dict)
    for entry, grade in condition.graded:
        name, _, value = entry.partition("/")
        if value:
            values[name][value] = GRADES[grade]
    for name, graded in values.items():
        others = dict.fromkeys(findings[name].values, _UNGRADED_VALUE) if findings[name].kind == "categorical" else {}
        chances[name] = others | graded
    return chances


def backgrounds(knowledge: Knowledge) -> dict[str, float]:
    """For each binary finding that is graded anywhere, the chance of having it for some other reason."""
    sums: dict[str, float] = defaultdict(float)
    for condition in knowledge.conditions.values():
        for name, grade in condition.graded:
            sums[name] += GRADES[grade]
    found = {}
    for name, finding in knowledge.findings.items():
        if finding.kind == "binary" and (name in sums or finding.background):
            least = _OF_A_FOLLOW_UP if finding.parent else _BY_CHANCE
            overlooked = _OVERLOOKED * sums[name] / max(len(knowledge.conditions), 100)
            found[name] = max(least + overlooked, GRADES[finding.background] if finding.background else 0)
    return found
