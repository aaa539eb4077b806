"""Reads a list: criteria that are counted together, the bands of a scale, or separate statements."""

import re
from collections.abc import Sequence
from dataclasses import replace

from cds_service.drafting.criteria.amounts import pattern, sentences
from cds_service.drafting.criteria.clauses import alternatives, changed, clause, finding, joined
from cds_service.drafting.criteria.context import Context
from cds_service.drafting.criteria.counting import THINGS, Quantifier, quantifier
from cds_service.drafting.criteria.inline import inline_list, marked_items
from cds_service.drafting.criteria.instructions import is_instruction, is_procedure
from cds_service.drafting.criteria.measurements import criterion_limits
from cds_service.drafting.criteria.names import mentions
from cds_service.drafting.criteria.qualifiers import timing
from cds_service.drafting.criteria.statements import division, is_aside, role_of, statements
from cds_service.drafting.criterion import (
    Criterion,
    Exclusion,
    Finding,
    Group,
    Measurement,
    Rule,
    Scale,
    Step,
    Unexpressed,
)
from cds_service.text.document import Item

Found = Rule | Scale | Exclusion | Step | Unexpressed

_EXCLUDING = pattern(r"\bexclusions?\b|\b(?:do|does) not apply\b|\bshould not be used\b|\bnot applicable\b")
_SYMPTOMS = pattern(
    r"\b(?:(?:signs and )?symptoms|signs|features|risk factors)"
    r"(?: (?:of|for) [\w -]+?)?(?= (?:\w+ )?(?:include|are)\b|:|$)"
)
_CRITERIA = pattern(r"criteri|diagnos(?:ed|is)|defined|suspect|\bif you have|than \w+ of")
_NO_NAME = pattern(r"criteri|diagnosis|following")
_SHORT_ITEM, _SHORT_SENTENCE = 25, 10
_POOL = pattern(r"\b(major|minor) (?:\w+ )?(?:criteri\w+|features|manifestations)\W*$|^\W*(major|minor)\W*$")
_AGAIN = pattern(
    r"if (?:the|a) (second|repeat) \w+ (?:is )?(?:also|still|again)\b[^,]*, .*?\b(?:has|have|diagnosed with) ([^,]+)"
)
_ANY_OF_THESE = pattern(r"(?![^:]*\b(?:met|must|present)\b)[^:]*\b(?:with|of|in) the following [^:]*: (\w.+)")
_EXAMPLES = pattern(r"([^(),:]+),? (?:such as|including) ((?:(?! and ).)+ or .+)")
_TO_WHOM = pattern(r"\b(?:in|for|among|with)(?: the following(?: \w+)?)?:$")
_JUST_A_TEST = pattern(r"\btests?\b|\bexam(?:ination)?\b")


def read_list(lead_in: str, items: Sequence[Item], context: Context) -> list[Found]:
    """`lead_in` is the one sentence that introduces the items."""
    inner = context.after(lead_in)
    counted = quantifier(lead_in) or _joining(items)
    words = context.words(lead_in or items[0].text)
    if _EXCLUDING.search(lead_in):
        return [Exclusion(item.text, member(item, inner)) for item in items]
    if pool := _POOL.search(lead_in) if not counted else None:
        name = f"{(pool[1] or pool[2]).lower()} criteria"
        return [Rule(name, Quantifier("any").of([member(item, inner) for item in items], words, name), "other")]
    if all(_POOL.search(item.text) and item.children for item in items):
        own = [Unexpressed(words, "The criteria that it counts could not be told.")] if lead_in else []
        return [*own, *(each for item in items for each in read_list(item.text, item.children, inner))]
    if all(_JUST_A_TEST.search(item.text) and not criterion_limits(item.text) for item in items):
        return []
    if is_procedure(lead_in) and not quantifier(lead_in):
        return [Unexpressed(words, "It reads as an instruction, not as a criterion.")]
    if not quantifier(lead_in) and (shared := _limit_for_all(lead_in, items, context)):
        return [shared]
    if counted:
        return [counted_rule(lead_in, counted, [member(item, inner) for item in items], context, items[0].text)]
    labelled = [item for item in items if criterion_limits(item.text) and division(sentences(item.text)[0])[0]]
    if not labelled and (symptoms := _SYMPTOMS.search(lead_in)):
        group = Quantifier("any").of([member(item, inner) for item in items], words, symptoms[0].lower())
        return [Rule(symptoms[0].lower(), group, "other")]
    if not labelled and _CRITERIA.search(lead_in) and (lead_in.endswith(":") or "criteri" in lead_in.lower()):
        rule = counted_rule(lead_in, Quantifier("any"), [member(item, inner) for item in items], context, "")
        return [replace(rule, role="other"), Unexpressed(words, "It does not say how many of its items must be met.")]
    found: list[Found] = [*statements(lead_in, context)]
    beside_limits = any(criterion_limits(item.text) for item in items)
    for item in items:
        read = read_list(item.text, item.children, inner) if item.children else prose(item.text, inner)
        if not read and beside_limits and _may_be_a_criterion(item.text):
            read = [Unexpressed(context.words(item.text), "It stands in a list of limits, but has none.")]
        found += read
    bands = tuple(each for each in found if isinstance(each, Rule))
    if len(bands) == len(found) == len(labelled) > 1 and all(":" in item.text for item in labelled):
        return [Scale(next((each.name for each in mentions(lead_in)), context.subject), bands, words)]
    return found


def _may_be_a_criterion(item: str) -> bool:
    """A phrase may. A whole sentence of some length, or an instruction, is not."""
    longest = _SHORT_SENTENCE if item.endswith(".") else _SHORT_ITEM
    return len(item.split()) < longest and not is_instruction(item)


def _limit_for_all(lead_in: str, items: Sequence[Item], context: Context) -> Rule | None:
    """A limit in the lead-in or heading, over a list of those to whom it applies."""
    if not (lead_in == context.heading or _TO_WHOM.search(lead_in)) or any(is_instruction(each.text) for each in items):
        return None
    rule = next(iter(statements(_TO_WHOM.sub("", lead_in).strip(), context)), None)
    if not (isinstance(rule, Rule) and criterion_limits(lead_in)):
        return None
    words = context.words(lead_in)
    whom = (_joining(items) or Quantifier("any")).of([member(item, context.after(lead_in)) for item in items], words)
    return replace(rule, criterion=Group("all", (rule.criterion, whom), words))


def prose(text: str, context: Context) -> list[Found]:
    """The statements of running text, in which a sentence may hold a list of its own."""
    found: list[Found] = []
    for sentence in sentences(text):
        found += (
            _inline_list(sentence, context) or _second_test(sentence, found, context) or statements(sentence, context)
        )
        context = context.after(sentence)
    return found


def _second_test(sentence: str, found: Sequence[Found], context: Context) -> list[Found]:
    """Reads "if the second test is also high, ..." as the limit before it, met twice."""
    again, last = _AGAIN.match(sentence), found[-1] if found else None
    if not (again and isinstance(last, Rule) and isinstance(last.criterion, Measurement)) or criterion_limits(again[0]):
        return []
    twice = replace(last.criterion, times=again[1])
    return [Rule(again[2], twice, role_of(again[2], sentence, context.subject))]


def member(item: Item, context: Context) -> Criterion:
    """One item as one criterion. Its limits are the criterion, and the words around them only its label."""
    words = context.words(item.text)
    if item.children:
        children = [member(child, context.after(item.text)) for child in item.children]
        counted = quantifier(item.text) or _joining(item.children)
        if counted:
            return _with_lead_in(item.text, counted, counted.of(children, words), context)
        if all(isinstance(child, Measurement) and child.sex for child in children):
            return joined("any", children, words)
        doubt = Unexpressed(words, "It does not say how many of its items must be met.")
        return Group("all", (Group("any", tuple(children), words), doubt), words)
    if len(sentences(item.text)) == 1 and (listed := _list_in_item(item.text, context)):
        return listed
    stated: list[Criterion] = []
    asides: list[Criterion] = []
    named = any(map(names_a_criterion, sentences(item.text)))
    for sentence in sentences(item.text):
        meaning, scope = division(sentence)
        if criterion_limits(sentence) and (one := clause(sentence, context.after(sentence[: scope[0]]), scope)):
            (asides if is_aside(meaning, sentence) or (named and not names_a_criterion(sentence)) else stated).append(
                one
            )
        context = context.after(sentence)
    if stated or asides:
        return joined("any", stated or asides, words)
    return clause(next(iter(sentences(item.text)), ""), context) or Unexpressed(words, "It names nothing to look for.")


def names_a_criterion(sentence: str) -> bool:
    """Whether it says that its limit is one of the things counted, as "... is a risk factor" does."""
    return bool(criterion_limits(sentence) and pattern(rf"\b{THINGS}\b").search(division(sentence)[0]))


def _list_in_item(text: str, context: Context) -> Criterion | None:
    if (inline := inline_list(text)) and quantifier(inline.lead_in):
        return member(Item(inline.lead_in, inline.items), context)
    words = context.words(text)
    if whom := _ANY_OF_THESE.match(text):
        return joined("any", [member(each, context) for each in marked_items(whom[1]) or [Item(whom[1])]], words)
    if (examples := _EXAMPLES.fullmatch(text)) and not criterion_limits(text):
        return alternatives(f"{examples[1]}, {examples[2]}", words)
    return None


def counted_rule(lead_in: str, counted: Quantifier, members: Sequence[Criterion], context: Context, first: str) -> Rule:
    words = context.words(lead_in or first)
    head = lead_in[: counted.start] if counted.end else lead_in
    conclusion = division(head)[0] if not criterion_limits(head) or division(head)[1][0] else ""
    conclusion = conclusion if 0 < len(conclusion.split()) < 7 and not _NO_NAME.search(conclusion) else context.subject
    group = _with_lead_in(lead_in, counted, counted.of(members, words), context)
    return Rule(conclusion, group, role_of(conclusion, lead_in, context.subject))


def _with_lead_in(lead_in: str, counted: Quantifier, group: Group, context: Context) -> Criterion:
    """A lead-in may ask for more than its list: "fever for 5 days or more, and four of the following"."""
    head = lead_in[: counted.start]
    joint = re.search(r"(?i),?\s(?:and|plus|(?:together )?with|who)\s(?:(?:also|have|has|any|at least)\s)*$", head)
    also: Criterion | None = None
    if joint and (criterion_limits(head) or re.search(r"(?i)and|plus", joint[0])):
        also = clause(lead_in, context, (division(head)[1][0], joint.start()))
    when = timing(lead_in[joint.end() if joint and also else 0 :], measured=True)

    def timed(leaf: Criterion) -> Criterion:
        if isinstance(leaf, Measurement):
            return replace(
                leaf,
                within=leaf.within or when.within,
                lasting=leaf.lasting or when.lasting,
                times=leaf.times or when.times,
            )
        return replace(leaf, within=leaf.within or when.within) if isinstance(leaf, Finding) else leaf

    unread = bool(
        not also
        and criterion_limits(
            when.rest[: counted.start] + " " * (counted.end - counted.start) + when.rest[counted.end :]
        )
    )
    if unread or (when.lasting and any(isinstance(child, Finding) for child in group.children)):
        also = joined(
            "all",
            [*([also] if also else []), Unexpressed(group.words, "It sets a limit on the list as a whole.")],
            group.words,
        )
    return joined("all", [*([also] if also else []), changed(group, timed)], group.words)


def _joining(items: Sequence[Item]) -> Quantifier | None:
    """The "and" or "or" that is between the items."""
    said = {
        (each[1] or each[2]).lower()
        for item in items
        if (each := re.search(r"(?i)\b(and|or)\W*$|^(and|or)\b", item.text))
    }
    return Quantifier("all" if said == {"and"} else "any") if len(said) == 1 else None


def _inline_list(sentence: str, context: Context) -> list[Found]:
    if inline := inline_list(sentence):
        found = read_list(inline.lead_in, inline.items, context)
        if not (found and inline.by_capitals):
            return found
        words, counted = context.words(sentence), quantifier(inline.lead_in)
        if counted and not counted.fits(len(inline.items)):
            return [Unexpressed(words, "Its list has lost its layout, and its items could not be told apart.")]
        why = f"Its list has lost its layout. It was cut at capitals into {len(inline.items)} items, which is a guess."
        return [*found, Unexpressed(words, why)]
    symptoms = _SYMPTOMS.search(sentence)
    listed = symptoms and re.match(r" (?:\w+ )?includes?:? (.*,.*)", sentence[symptoms.end() :])
    if not (symptoms and listed) or criterion_limits(sentence):
        return []
    words = context.words(sentence)
    named = [finding(piece, words) for piece in re.split(r",(?![^()]*\))(?: and | or )?", listed[1])]
    return [
        Rule(
            symptoms[0].lower(),
            Quantifier("any").of([each for each in named if each], words, symptoms[0].lower()),
            "other",
        )
    ]
