"""`cds demo`"""

import shlex
import sys

from cds_service.cli.options import JsonOption, SiteOption, print_json

AS_OF = "2026-03-16"  # the day of the example patient's visit


def demo(json: JsonOption = False, site: SiteOption = None) -> None:
    """Show an example patient's cards, and the graph behind the first."""
    from cds_service.app.decision_service import DecisionService
    from cds_service.app.site import Site
    from cds_service.cli.terminal import show_demo
    from cds_service.core.files import SHIPPED
    from cds_service.fhir.files import read_charts

    service = DecisionService(Site(site))
    [chart] = read_charts([path := SHIPPED / "fhir_fixtures" / "rapid-decline.json"])
    report = service.check(chart, service.site.graphs(), service.as_of(AS_OF))
    if json:
        print_json(report.to_json())
    else:
        command = shlex.join(["cds", "check", str(path), "--plan", "ckd-rapid-decline", "--as-of", AS_OF])
        show_demo(report)
        print(f"Next, see the whole graph with its evidence:\n  {command}", file=sys.stderr)
