"""Cards and graphs for a person at a terminal. All text goes in as `Text`, so that none is taken for markup."""

from collections.abc import Callable, Collection, Sequence

from rich.console import Group, RenderableType
from rich.padding import Padding
from rich.panel import Panel
from rich.text import Text
from rich.tree import Tree

from cds_service.app.report import Report
from cds_service.cards.card import Card, summary
from cds_service.cards.cds_hooks import printable
from cds_service.cards.evidence_text import describe
from cds_service.cli.terminal_parts import bullets, lists, show, table, text
from cds_service.core.analytes import DAYS
from cds_service.core.time import When, format_date, format_days, format_span
from cds_service.core.values import Label, Number, Records, Series, Time, Truth, Value, provenance
from cds_service.core.words import plural
from cds_service.engine.populations import populations
from cds_service.engine.result import PlanResult
from cds_service.language.terms import Term
from cds_service.plan.graph import Graph
from cds_service.plan.model import Ask, End
from cds_service.plan.node_model import Aggregate, Compute, Node
from cds_service.reader.types import Statement

_COLOURS = {"info": "blue", "warning": "yellow", "critical": "red"}
_COLOURS |= {"met": "magenta", "not-met": "green", "unknown": "yellow", "conflict": "red", "not-applicable": "dim"}
_EVIDENCE_LINES = 4
_DEMO_DEPTH = 3


def show_report(report: Report, trees: Collection[str] | None = None, *footer: RenderableType) -> None:
    """`trees` names the plans whose graphs are shown; by default, all."""
    shown: set[str] = set()
    results = [_result(each, shown, trees is None or each.graph.plan.id in trees) for each in report.results]
    unusable = [f"{each.reference}: {each.reason}" for each in report.unusable]
    show(
        *_cards(report),
        *results,
        *footer,
        *[Group(Text("Not used", "bold"), bullets(unusable))] * bool(unusable),
        Text(),
    )


def show_demo(report: Report) -> None:
    """The cards, and the top of the graph behind the first."""
    leading = [each for each in report.results for card in report.cards[:1] if each.graph.plan.id in card.plans[:1]]
    show(*_cards(report), *(_result(each, set(), True, _DEMO_DEPTH) for each in leading), Text())


def _cards(report: Report) -> list[RenderableType]:
    heading = text(f"{report.patient}, as of {format_date(report.as_of.date().isoformat())}", "bold")
    return [heading, *map(_card, report.cards), *[Text("No cards.")] * (not report.cards)]


def show_plans(graphs: Sequence[Graph]) -> None:
    plans = (graph.plan for graph in graphs)
    show(table(("Plan", "Version", "Question", "Source"), [(p.id, p.version, p.title, p.source.label) for p in plans]))


def show_graph(graph: Graph) -> None:
    plan = graph.plan
    tree = Tree(text(f"{plan.id}: {plan.title}", "bold"))
    _branches(tree, graph, graph.roots, None, set())
    steps = plan.pathway.steps if plan.pathway else {}
    headed = {
        "Pathway": [f"{name}: {_step(step)}" for name, step in steps.items()],
        "Does not apply if": list(graph.excludes),
        "Parameters": [f"{name}: {' or '.join(values)}" for name, values in plan.parameters.items()],
        "Cards": [
            f"{name}: when {rule.when}" + f", unless {rule.unless}" * bool(rule.unless)
            for name, rule in plan.cards.items()
        ],
        "Source": [" ".join(filter(None, [plan.source.label, plan.source.section, plan.source.url]))],
    }
    show(tree, *lists(headed))


def _step(step: Ask | End) -> str:
    if isinstance(step, End):
        return f"{step.state}. {step.summary[0].say}"
    return f"{step.ask}? " + ", ".join(f"if {answer}, {following}" for answer, following in step.exits.items())


def show_statement(statement: Statement) -> None:
    past, quote = ", in the past" * statement.historical, f': "{statement.quote}"' * bool(statement.quote)
    show(text(f"{statement.status}{past} (confidence {statement.confidence:.2f}){quote}"))


def _card(card: Card) -> Panel:
    links = list(dict.fromkeys(": ".join(filter(None, [source.label, source.url])) for source in card.sources))
    links += [f"{link.label}: {link.url}" for link in card.links]
    listed = lists(
        {**card.lists, "Suggestions": [suggestion.action.label for suggestion in card.suggestions], "Guideline": links}
    )
    paragraphs = [Padding(text(each), (1, 0, 0, 0)) for each in card.paragraphs]
    body = Group(text(card.summary, "bold"), *paragraphs, *listed)
    return Panel(body, title=card.indicator, title_align="left", border_style=_COLOURS[card.indicator])


def _result(result: PlanResult, shown: set[str], whole: bool, depth: int | None = None) -> Tree:
    decision = result.decision
    note = decision.reason or decision.state
    outcome = Text(decision.outcome + f" ({note})" * bool(note), _COLOURS[decision.outcome])
    tree = Tree(Text.assemble((result.graph.plan.id, "bold"), "  ", outcome))
    for number, counts in enumerate(populations(result), 1) if whole else ():
        within = [
            name.replace("_", " ") + f" ({count})" * (count > 1) for name, count in counts._asdict().items() if count
        ]
        tree.add(text(f"group {number}: {', '.join(within) or 'not in the initial population'}"))
    for name, why in result.held_back.items():
        if quoted := [describe(each) for each in why if each.words]:
            tree.add(text(f"the card {name} is held back by a note: {quoted[-1]}"))
    if not whole or decision.reason:
        return tree
    if result.advice:
        tree.add(text(f"{' > '.join(name for name, _ in decision.path)}: {summary(result.advice)}"))
    for gap in decision.missing:
        tree.add(text(f"{gap.cause}: {gap.what}", "yellow"))
    roots = [result.graph.asks[name] for name, _ in decision.path] or result.graph.roots
    _branches(tree, result.graph, roots, result.node, shown, depth)
    return tree


def _branches(
    tree: Tree,
    graph: Graph,
    roots: Sequence[Term],
    values: Callable[[str], Value] | None,
    shown: set[str],
    depth: int | None = None,
) -> None:
    """From the outcome down, then the nodes that only cards use. A node's inputs are shown where it first appears."""

    def add(parent: Tree, name: str, level: int = 1) -> None:
        step = graph.steps[name]
        label = Text.assemble((name, "bold"), " ")
        label.append_text(_summary(values(name)) if values else Text(step.kind, "cyan"))
        if step.term.key in shown:
            parent.add(label.append("  (see above)", "dim"))
            return
        shown.add(step.term.key)
        label.append("  " + printable(step.node.label if values and step.node.label else _definition(step.node)), "dim")
        for line in _grounds(values(name)) if values and not step.inputs else ():
            label.append("\n  " + printable(line))
        branch = parent.add(label)
        for each in step.inputs if level != depth else ():
            add(branch, each, level + 1)

    for name in dict.fromkeys(name for root in roots for name in root.inputs()):
        add(tree, name)
    rest = None
    counts = {term.node for group in graph.groups for term in group.values()}
    for name in () if depth else reversed(list(graph.steps)):
        if graph.steps[name].term.key not in shown and name not in counts:
            rest = rest or tree.add(Text("other nodes", "dim"))
            add(rest, name)


def _definition(node: Node) -> str:
    if isinstance(node, Compute):
        return node.compute
    if isinstance(node, Aggregate) and isinstance(node.aggregate, str):
        return node.aggregate
    fields = node.model_dump(by_alias=True, exclude_defaults=True, exclude={"label", "also", "stated"})
    return ", ".join(
        f"{key}: {', '.join(map(str, value)) if isinstance(value, tuple) else value}"
        for key, value in fields.get("aggregate", fields).items()
    )


def _summary(value: Value) -> Text:
    match value:
        case Time(holds=True, at=When() as at):
            return text(format_span(at), "cyan")
        case Records(verdict=truth) | (Truth() as truth):
            return Text(truth.outcome, _COLOURS[truth.outcome])
        case Label(text=str(words)):
            return text(words, "cyan")
        case Number(interval=interval, analyte=analyte) if interval:
            return text(format_days(interval.low) if analyte is DAYS else f"{interval} {analyte.unit}", "cyan")
        case Label() | Number():
            return Text("unknown", "yellow")
    if value.missing:
        return Text("unknown", "yellow")
    count = plural(len(value.items), "result") + f", {len(value.set_aside)} set aside" * bool(value.set_aside)
    if isinstance(value, Series):
        return Text(count, "cyan")
    return Text(f"met for {sum(bool(each.holds) for each in value.items)} of {count}", "cyan")


def _grounds(value: Value) -> list[str]:
    evidence, missing = provenance(value)
    lines = [describe(each) for each in reversed(evidence) if not each.search]
    if len(lines) > _EVIDENCE_LINES + 1:
        lines[_EVIDENCE_LINES:] = [f"… {len(lines) - _EVIDENCE_LINES} earlier"]
    return lines + [f"{gap.cause}: {gap.what}" for gap in missing if gap.cause.is_failure][:_EVIDENCE_LINES]
