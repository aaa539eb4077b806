"""Drafts of criteria that are given by hand. A passage's id is its text."""

from cds_service.app.decision_service import DecisionService
from cds_service.app.site import Site
from cds_service.authoring.examples import format_value
from cds_service.authoring.patient_spec import spec_of
from cds_service.authoring.runner import PlanRunner
from cds_service.drafting.criterion import Amount, Measurement, Words, parts
from cds_service.drafting.pipeline import from_criteria
from cds_service.plan.example import Given
from cds_service.text.document import Document, Passage

SITE = Site()


def said(text):
    return Words(text, text)


def limit(text, name, comparator, number, unit="", **more):
    return Measurement(name, comparator, Amount(number, unit), said(text), **more)


def drafted(extracted, rounds=0, chat=None, unread=()):
    texts = [each.words.passage for root in extracted.roots() for each in parts(root)]
    texts += [*(scale.words.text for scale in extracted.scales), *unread]
    passages = tuple(Passage(text, text, 3, ("Diagnosis", "Tests")) for text in dict.fromkeys(texts))
    return from_criteria(extracted, Document("Our guideline", None, passages), SITE, chat, rounds)


def answers(made, *charts, node=None, **person):
    """The outcome, or the node's answer, for each chart of today's results."""
    bench = PlanRunner(DecisionService(SITE), made.graph)
    given = [{"observations": {name: {"today": value} for name, value in chart.items()}, **person} for chart in charts]
    results = [bench.result(spec_of(Given.model_validate(each))) for each in given]
    return [format_value(each.node(node)) if node else each.decision.outcome.value for each in results]
