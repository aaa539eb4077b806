"""The registry of CDS Hooks hooks. A new hook is one more line in `HOOKS`."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Hook:
    name: str
    service_id: str  # of the service that runs all plans for this hook
    draft_orders: Literal["all", "selected"] | None = None  # which of `context.draftOrders` are checked
    routine: bool = False  # it fires at every opening of a chart, so repeated cards and notices may be held back
    warms_up: str | None = None  # no plan answers it; it starts reading the notes that this other hook will need


HOOKS = {
    hook.name: hook
    for hook in (
        Hook("patient-view", "guidelines", routine=True),
        Hook("order-select", "guidelines-order-select", draft_orders="selected"),
        Hook("order-sign", "guidelines-order-sign", draft_orders="all"),
        Hook("encounter-discharge", "guidelines-discharge"),
        Hook("encounter-start", "guidelines-warm-up", warms_up="patient-view"),
    )
}
PLAN_HOOKS = [name for name, hook in HOOKS.items() if not hook.warms_up]  # those that a plan may list
