"""Which server to export from, whose records, and as which client."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

from cds_service.core.urls import origin
from cds_service.errors import InputError


@dataclass(frozen=True)
class Source:
    url: str
    group: str | None = None
    token: str | None = field(default=None, repr=False)  # used if there is no key
    client_id: str | None = None
    key: Path | None = None
    key_id: str | None = None
    token_url: str | None = None
    scope: str | None = None

    def __post_init__(self) -> None:
        if origin(self.url) is None or re.search(r"[?#$]", self.url):
            raise InputError("--server takes a FHIR server's base address, such as https://ehr.example/fhir")
        if self.group is not None and not re.fullmatch(r"(Group/)?(?!\.+$)[\w.-]+", self.group, re.ASCII):
            raise InputError("--group takes the id of a Group")
        if any((self.client_id, self.key, self.key_id, self.token_url, self.scope)) and not (
            self.client_id and self.key
        ):
            raise InputError("signing in as a backend service takes both --client-id and --key")

    @property
    def base(self) -> str:
        return self.url.rstrip("/") + "/"

    def request(self, types: Iterable[str]) -> str:
        whose = f"Group/{self.group.removeprefix('Group/')}" if self.group else "Patient"
        return f"{self.base}{whose}/$export?_type={','.join(sorted(types))}"
