"""A second opinion on an interview, from specialists who test their candidates by counterfactual edits."""

from cds_service.differential.panel.rounds import PanelResult, convene
from cds_service.differential.panel.specialists import Opinion

__all__ = ["Opinion", "PanelResult", "convene"]
