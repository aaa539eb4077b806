"""Reads a table, whose categories may run down its rows or across its columns."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile

from cds_service.drafting.criteria.amounts import UNIT, pattern
from cds_service.drafting.criteria.clauses import changed, clause, joined
from cds_service.drafting.criteria.context import Context
from cds_service.drafting.criteria.counting import Quantifier, quantifier
from cds_service.drafting.criteria.limits import with_dash_restored
from cds_service.drafting.criteria.lists import Found, counted_rule, member, prose, read_list
from cds_service.drafting.criteria.measurements import criterion_limits
from cds_service.drafting.criteria.names import mentions, unit_in
from cds_service.drafting.criteria.qualifiers import sex_in
from cds_service.drafting.criteria.statements import role_of
from cds_service.drafting.criterion import Criterion, Measurement, Rule, Scale, Unexpressed
from cds_service.text.document import Item, Passage

Row = tuple[str, ...]

_CATEGORY = pattern(r"categor|stage|class|grade|diagnosis|severity|interpretation|status|normal|mild|severe")
_NORMAL = pattern(r"normal|no |non-")
_NOTHING = pattern(r"\W*|not \w+|n/?a")
_POINTS = pattern(r"(?:points?|score|weight)s?")
_JOINT = pattern(r"(?:^| )(and/or|and|or)$")
_STUDY = pattern(r"sensitivity|specificity|95\s?% CI|odds|hazard|prevalence|\bp.value|\bn\s?=|\bdos(?:e|age)")


def read_table(passage: Passage, context: Context) -> list[Found]:
    context = context.after(passage.lead_in)
    notes = [each for note in passage.footnotes for each in prose(note, context)]
    return [*_body(passage, context), *notes]


def _body(passage: Passage, context: Context) -> list[Found]:
    caption = passage.lead_in
    words = context.words(caption or passage.text.partition("\n")[0])
    if all(len(set(row) - {""}) < 2 for row in passage.rows):
        return _as_list([max(row, key=len) for row in passage.rows], caption, context)
    heads, body = _split(passage.rows)
    if any(_POINTS.fullmatch(head) for head in heads[1:]):
        scored = _members([row[:-1] for row in body], context)
        return [
            Unexpressed(words, "It adds up points, which a draft does not do."),
            *(Rule("scored item", each, "other") for each in scored),
        ]
    counted = quantifier(caption) or quantifier(" ".join(heads))
    limited = any(_limited(cell) for row in body for cell in row)
    if counted and body and (not limited or len(heads) < 3):
        how = quantifier(caption) or replace(counted, start=0, end=0)
        return [counted_rule(caption, how, _members(body, context), context, words.text)]
    if not limited:
        return (
            [Unexpressed(words, "No limit could be read in this table.")] if re.search("(?i)criteri", caption) else []
        )
    if _STUDY.search(" ".join(heads)):
        return [Unexpressed(words, "It reads as a table of study results or doses, not of criteria.")]
    if _measures_down_the_side(heads, body):
        return _by_column(heads, body, caption, counted, context)
    return _by_row(heads, body, caption, context)


def table_members(passage: Passage, context: Context) -> list[Criterion]:
    """Each row as one criterion, for a count that is outside the table."""
    return _members(_split(passage.rows)[1], context)


def _split(rows: Sequence[Row]) -> tuple[Row, Sequence[Row]]:
    """Each column's heading, which may take several rows or none, and the rows below."""
    heading = list(takewhile(lambda row: row[0] in ("", rows[0][0]) and not any(map(_limited, row[1:])), rows))
    heads = tuple(" ".join(dict.fromkeys(row[column] for row in heading)).strip() for column in range(len(rows[0])))
    return heads, [row for row in rows[len(heading) :] if any(row)]


def _members(body: Sequence[Row], context: Context) -> list[Criterion]:
    """Rows for men and for women are one criterion with the row above, which names it."""
    groups: list[list[Row]] = []
    for row in body:
        if groups and sex_in(row[0]) and len(row[0].split()) == 1:
            groups[-1].append(row)
        else:
            groups.append([row])
    found = []
    for first, *by_sex in groups:
        stated = [each for row in by_sex for cell in row[1:] if (each := _cell(cell, first[0], row[0], "", context))]
        found.append(
            joined("any", stated, context.words(first[0] or by_sex[0][0])) if stated else _row_as_member(first, context)
        )
    return found


def _as_list(cells: Sequence[str], caption: str, context: Context) -> list[Found]:
    """A table of one column is a list, in which a row may be just "or"."""
    if not caption and (quantifier(cells[0]) or re.search("(?i)criteri", cells[0])):
        caption, *cells = cells
    joints = {cell.lower() for cell in cells if _JOINT.fullmatch(cell)}
    items = [Item(cell) for cell in cells if cell and not _JOINT.fullmatch(cell)]
    if len(joints) == 1 and items:
        how = Quantifier("all" if joints == {"and"} else "any")
        return [counted_rule(caption, how, [member(item, context) for item in items], context, items[0].text)]
    return read_list(caption, items, context) if items else []


def _limited(cell: str) -> bool:
    return any(limit.comparator or with_dash_restored(limit) for limit in criterion_limits(cell)) and not quantifier(
        cell
    )


def _measures_down_the_side(heads: Row, body: Sequence[Row]) -> bool:
    if not any(_limited(cell) for row in body for cell in row[1:]):
        return False
    side = sum(bool(mentions(row[0]) or unit_in(row[0])) and not _CATEGORY.search(row[0]) for row in body)
    if _CATEGORY.search(heads[0]) or (any(mentions(head) for head in heads[1:]) and side * 2 <= len(body)):
        return False
    return (
        side * 2 >= len(body)
        or any(_CATEGORY.match(head) for head in heads[1:])
        or bool(re.search("(?i)test|measure|parameter|criteri|factor|component|variable", heads[0]))
    )


def _cell(cell: str, measure: str, other: str, caption: str, context: Context) -> Criterion | None:
    """A cell under the label that names its measurement, and the `other` label that crosses it."""
    if not criterion_limits(cell):
        return None
    unit = (
        unit_in(measure)
        or unit_in(other)
        or unit_in(caption)
        or _bare_unit(measure)
        or _bare_unit(other)
        or next(filter(None, map(unit_in, context.earlier[:4])), "")
    )
    known = mentions(measure, unit)
    name = " ".join(re.sub(rf"(?i)[(\[][^()]*[)\]]|[*†‡]|(?:,| in) {UNIT}$", "", measure).split())
    if len(known) == 1 and not re.search(r"(?i)hour|fasting|after", name):
        name = known[0].name
    elif not known and (
        sex_in(name)
        or re.search(r"(?i)^(?:range|level|value|result|threshold|cut|definition|criteri|defining)|^$", name)
    ):
        name = ""
    found = clause(cell, replace(context.after(other, measure), name=name, unit=unit))
    sex = sex_in(measure) or sex_in(other)
    return found and changed(
        found, lambda leaf: replace(leaf, sex=leaf.sex or sex) if isinstance(leaf, Measurement) else leaf
    )


def _bare_unit(label: str) -> str:
    found = re.search(r"\b(?:mm ?Hg|[mµμnp]?(?:g|mol)/\w+)", label)
    return found[0] if found else ""


def _row_as_member(row: Row, context: Context) -> Criterion:
    cells = [cell for cell in dict.fromkeys(row) if cell] or [""]
    stated = [found for cell in cells[1:] if (found := _cell(cell, cells[0], "", "", context))]
    return joined("any", stated, context.words(cells[0])) if stated else member(Item(max(cells, key=len)), context)


def _by_row(heads: Row, body: Sequence[Row], caption: str, context: Context) -> list[Found]:
    """Each row is a category. Its limits are alternatives unless it says "and", or is the normal one."""
    bands: list[Rule] = []
    unread: list[Found] = []
    for row in body:
        labels = [
            cell
            for cell in row
            if cell and not _limited(cell) and not _JOINT.fullmatch(cell) and not criterion_limits(cell)
        ]
        label = labels[0] if labels else next(filter(None, row), "")
        cells = [(cell, head) for cell, head in zip(row, heads, strict=True) if cell != label or not labels]
        stated = [found for cell, head in cells if (found := _cell(cell, head, label, caption, context))]
        if not stated:
            unread += (
                [Unexpressed(context.words(label), "Its row has no limit that could be read.")]
                if len(set(row) - {""}) > 1
                else []
            )
            continue
        role = "normal" if any(map(_NORMAL.match, labels)) else role_of(label, f"{caption} {label}", context.subject)
        said = {
            each[1].lower() for cell in row if (each := _JOINT.search(cell) or re.match(r"(?i)(and/or|and|or)\b", cell))
        }
        every = said == {"and"} or (not said and role == "normal" and not any(map(sex_in, heads)))
        bands.append(Rule(label, joined("all" if every else "any", stated, context.words(label)), role))
    name = next((each.name for text in (caption, *heads) for each in mentions(text)), context.subject)
    return [Scale(name, tuple(bands), context.words(caption or bands[0].conclusion)), *unread] if bands else unread


def _by_column(
    heads: Row, body: Sequence[Row], caption: str, counted: Quantifier | None, context: Context
) -> list[Found]:
    """Each row is a measurement, and each column a category or one body's set of limits."""
    found: list[Found] = []
    for column, head in enumerate(heads[1:], 1):
        stated = [
            each
            for row in body
            if not quantifier(row[column]) and (each := _cell(row[column], row[0], head, caption, context))
        ]
        if not stated:
            continue
        unread = [
            row[column]
            for row in body
            if not (
                criterion_limits(row[column])
                or quantifier(row[column])
                or _NOTHING.fullmatch(row[column])
                or row[column] == row[0]
            )
        ]
        found += [Unexpressed(context.words(cell), "Its cell has no limit that could be read.") for cell in unread]
        rule = next((row[column] for row in body if quantifier(row[column])), "")
        words = context.words(rule or caption or next(row[column] for row in body if row[column]))
        named = re.search(r"(?i)diagnos\w+ (?:of|for) (.+)", caption or context.heading)
        is_category = (
            head and not re.search(r"(?i)level|value|threshold|cut|criteri|range|result", head) and not sex_in(head)
        )
        conclusion = head if is_category else named[1] if named else context.subject
        role = "normal" if _NORMAL.match(head) else role_of(conclusion, f"{caption} {head}", context.subject)
        how = (
            quantifier(rule) or counted or Quantifier("all" if role == "normal" and not sex_in(body[-1][0]) else "any")
        )
        found.append(Rule(conclusion, how.of(stated, words, head or None) if len(stated) > 1 else stated[0], role))
    return found
