"""A mistake in a plan, with the key at which it is."""

from collections.abc import Iterator
from contextlib import contextmanager

from cds_service.core.yaml_document import Key
from cds_service.language.binder import FunctionError


class PlanError(Exception):
    def __init__(self, key: Key, message: str) -> None:
        super().__init__(message)
        self.key = key


@contextmanager
def at(*key: str | int) -> Iterator[None]:
    """A mistake within one of the plan's own functions is reported at that function."""
    place = ".".join(map(str, key[:5]))
    try:
        yield
    except FunctionError as error:
        heading, _, library = error.definition
        if library.outer and not error.definition.function.says:
            raise PlanError(("functions", heading), f"in {heading}, as {place} calls it: {error}") from None
        raise PlanError(key, f"in {place}: {error}") from None
    except ValueError as error:
        raise PlanError(key, f"in {place}: {error}") from None
