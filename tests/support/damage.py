"""Charts that earn a warning, and every way of damaging one field of a record that the warning rests on."""

import copy
import json
from typing import NamedTuple

from cds_service.authoring.bundles import bundle_of
from cds_service.authoring.patient_spec import TODAY, spec_of
from cds_service.cards.card import NOT_CHECKED, make_cards
from cds_service.errors import InputError
from cds_service.fhir.chart import RequestContext
from cds_service.fhir.files import read_charts
from tests.support.fhir import bundle
from tests.support.reported import CASES, FOLDER

LOST = object()
# None of them can be mistaken for another true value, as a 2 for a 7 could.
DAMAGES = [LOST, None, "", "?#", "Lorem ipsum", ["?#"], {"?#": 1}, True, [], {}, -1, "15/03/2026", "0001-01-01"]


def paths(data, path=()):
    members = data.items() if isinstance(data, dict) else enumerate(data) if isinstance(data, list) else ()
    return [found for key, value in members for found in [(*path, key), *paths(value, (*path, key))]]


def spoiled(original, path, value):
    place = changed = copy.deepcopy(original)
    for key in path[:-1]:
        place = place[key]
    if value is LOST:
        del place[path[-1]]
    else:
        place[path[-1]] = value
    return changed


class Scene(NamedTuple):
    name: str
    service: object
    graph: object
    as_of: object
    resources: list

    def cards(self, resources):
        [chart] = read_charts([bundle(*resources)])
        view = self.service.view(chart, self.as_of, RequestContext(frozenset(self.graph.plan.audience)))
        return make_cards(self.service.results(view, [self.graph]))

    def warns(self, resources):
        return any(card.indicator != "info" for card in self.cards(resources))

    def grounds(self):
        """The places of the Patient, and of the records without which there is no warning."""
        kinds = [each["resourceType"] for each in self.resources]
        without = ((place, self.resources[:place] + self.resources[place + 1 :]) for place in range(len(kinds)))
        return [place for place, rest in without if kinds[place] == "Patient" or not self.warns(rest)]

    def is_safe(self, path, value):
        """Whether the warning stays, a card says what could not be checked, or the input is refused."""
        try:
            shown = self.cards(spoiled(self.resources, path, value))
        except InputError:
            return self.resources[path[0]]["resourceType"] == "Patient"
        return any(
            card.indicator != "info" or card.code == NOT_CHECKED or any("Could not be checked" in h for h in card.lists)
            for card in shown
        )


def scenes(service):
    """The shipped plans' examples, and the records that EHRs were reported to send."""
    graphs = {graph.plan.id: graph for graph in service.site.graphs()}
    found = []
    for graph in graphs.values():
        for example in graph.plan.examples:
            made = bundle_of(graph.plan, spec_of(example.given))
            found.append((f"{graph.plan.id}: {example.name}", graph, TODAY, made))
    for case in CASES:
        if not case["file"].startswith("hook-"):
            sent = json.loads((FOLDER / case["file"]).read_text())
            found.append((case["file"], graphs[case["plan"]], service.as_of(case["as_of"]), sent))
    for name, graph, as_of, sent in found:
        scene = Scene(name, service, graph, as_of, [each["resource"] for each in sent["entry"]])
        if scene.warns(scene.resources):
            yield scene
