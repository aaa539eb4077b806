"""Criteria in one line each, so that a test can say what it expects."""

from cds_service.drafting.criterion import Finding, Group, Measurement, Not


def amount(one):
    return f"{one.number}{f'..{one.upper}' if one.upper else ''} {one.unit}".strip()


def shown(criterion):
    if isinstance(criterion, Group):
        return f"{criterion.count or criterion.kind}({'; '.join(map(shown, criterion.children))})"
    if isinstance(criterion, Not):
        return f"not {shown(criterion.child)}"
    if not isinstance(criterion, Finding | Measurement):
        return "?"
    within = f" within {amount(criterion.within)}" if criterion.within else ""
    if isinstance(criterion, Finding):
        return f"'{criterion.name}'{within}"
    limit = " = ".join(map(amount, (criterion.amount, *criterion.alternatives)))
    extras = [
        criterion.sex,
        criterion.lasting and f"for {amount(criterion.lasting)}",
        criterion.times and f"x{criterion.times}",
    ]
    return " ".join([criterion.name, criterion.comparator, limit, *filter(None, extras)]) + within


def lines(extracted):
    rules = [*extracted.rules, *(band for scale in extracted.scales for band in scale.bands)]
    return [
        *(f"{rule.role} {rule.conclusion}: {shown(rule.criterion)}" for rule in rules),
        *(f"excludes {shown(each.criterion)}" for each in extracted.exclusions),
        *(f"? {each.words.text}" for each in extracted.unexpressed),
    ]
