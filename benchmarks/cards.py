"""How often each plan raises a card on the public records, each patient as of their last contact.

uv run python -m benchmarks.cards
"""

from collections import Counter
from pathlib import Path

from cds_service.app.decision_service import DecisionService
from cds_service.app.site import Site
from cds_service.cards.card import needing_notice
from cds_service.fhir.files import read_charts

DATA = Path(__file__).parents[2] / "shared" / "data"
SETS = {"Synthea": "synthea", "Synthea with notes": "synthea-notes", "MIMIC": "mimic"}
ANY, NOTICE = "any card", "a notice of what could not be checked"


def tally(service: DecisionService, folder: Path) -> tuple[int, Counter[str], Counter[str]]:
    """The number of patients, and for each plan those with a card and those for whom it is met."""
    graphs, charts = service.site.graphs(), read_charts([folder])
    cards: Counter[str] = Counter()
    met: Counter[str] = Counter()
    for chart in charts:
        report = service.check(chart, graphs, "latest")
        cards.update({plan for card in report.cards for plan in card.plans} | ({ANY} if report.cards else set()))
        cards[NOTICE] += bool(needing_notice(report.results))
        met.update(each.graph.plan.id for each in report.results if each.decision.outcome == "met")
    return len(charts), cards, met


def main() -> None:
    service = DecisionService(Site())
    tallies = {name: tally(service, DATA / folder) for name, folder in SETS.items()}
    print("| Plan |", " | ".join(f"{name} ({size})" for name, (size, _, _) in tallies.items()), "|")
    print("|---|" + "---|" * len(tallies))
    for plan in [graph.plan.id for graph in service.site.graphs()]:
        cells = [f"{100 * cards[plan] / n:.0f} ({100 * met[plan] / n:.0f})" for n, cards, met in tallies.values()]
        print(f"| `{plan}` |", " | ".join(cells), "|")
    for row in (ANY, NOTICE):
        print(f"| {row} |", " | ".join(f"{100 * cards[row] / n:.0f}" for n, cards, _ in tallies.values()), "|")


if __name__ == "__main__":
    main()
