"""The schema of `site.yaml`. docs/reference/settings.md describes it."""

from typing import Annotated, Any, Literal
from zoneinfo import ZoneInfo, available_timezones

from pydantic import AfterValidator, Field

from cds_service.app.security_settings import BaseUrl, Client, Networks, Oidc, OperatorName, PasswordHash, Secret, Tls
from cds_service.core.codes import Unit
from cds_service.core.model import Id, Model, Text, Words
from cds_service.errors import did_you_mean
from cds_service.fhir.resource_types import CLINICAL_TYPES


def _known_zone(name: str) -> str:
    try:
        ZoneInfo(name)
    except (KeyError, ValueError, OSError):
        fix = did_you_mean(name, available_timezones())
        raise ValueError(
            f"'{name}' is not a time zone. {fix if len(fix) < 80 else 'Write it like America/Chicago'}"
        ) from None
    return name


def _known_types(names: tuple[str, ...]) -> tuple[str, ...]:
    for name in set(names) - CLINICAL_TYPES:
        raise ValueError(f"'{name}' is not a resource type that plans read. {did_you_mean(name, CLINICAL_TYPES)}")
    return names


class Override(Model):
    """Each part is checked once it is laid over its plan."""

    parameters: dict[str, Any] = {}
    cards: dict[str, Any] = {}
    actions: dict[str, Any] = {}
    pathway: dict[str, Any] = {}
    audience: Any = None
    setting: Any = None


class Endpoint(Model):
    url: Text
    model: Text


class Repeats(Model):
    showings: Annotated[int, Field(ge=0)] = 3  # 0 for no limit
    quiet_days: Annotated[float, Field(gt=0, le=3650)] = 30


DIFFERENTIAL = "differential_diagnosis"  # no plan's id has an underscore
# The hook services that run no plans, by id, each with the setting that offers it. `SETTING-mode` is its highest mode.
OTHER_SERVICES = {DIFFERENTIAL: "differential"}

Mode = Literal["off", "silent", "live"]
Preset = Literal["triage", "balanced", "safety-critical"]


class Settings(Model):
    time_zone: Annotated[str, AfterValidator(_known_zone)] = "UTC"
    overrides: dict[Id, Override] = {}
    units: dict[Text, Unit] = {}
    audiences: dict[Id, Words] = {}
    draft_notes: bool = False
    model: Text | None = None
    embedding_model: Text | None = None
    language_model: Text | None = None
    endpoint: Endpoint | None = None
    allow_http_endpoint: bool = False
    observations_by: Literal["all", "category", "code"] = "all"
    observation_categories: Annotated[Words, Field(min_length=1)] = ("laboratory", "vital-signs", "social-history")
    fhir_servers: Words = ()
    unsupported_types: Annotated[Words, AfterValidator(_known_types)] = ()
    cors_origins: Words | None = None  # see server/security/origins.py
    deadline_ms: Annotated[int, Field(gt=0, le=600_000)] = 500
    fetch_ms: Annotated[int, Field(gt=0, le=600_000)] = 3000
    ehr: Literal["standard", "epic", "oracle"] = "standard"
    restricted_labels: Words = ()
    state_folder: Text | None = None
    database: Text | None = None
    retention_days: Annotated[float, Field(gt=0, le=36_500)] | None = None  # by default, nothing is deleted
    default_mode: Mode | None = None  # see operations/modes.py
    list_plans: bool = True
    repeats: Repeats = Repeats()
    notices: Literal["clinicians", "operators"] = "clinicians"
    differential: bool = False
    differential_mode: Mode | None = None
    differential_preset: Preset = "balanced"
    knowledge_base: Text | None = None

    host: Text = "127.0.0.1"
    port: Annotated[int, Field(ge=0, le=65535)] = 8000
    workers: Annotated[int, Field(ge=1, le=64)] = 1
    stop_seconds: Annotated[int, Field(ge=1, le=3600)] = 25
    log_level: Literal["info", "warning", "error"] = "info"
    log_format: Literal["auto", "json", "text"] = "auto"
    max_request_mib: Annotated[float, Field(gt=0, le=4096)] = 32
    requests_per_minute: Annotated[int, Field(ge=0)] | None = None  # 0 for no limit

    public_url: BaseUrl | None = None
    trusted_proxies: Networks = ("127.0.0.1", "::1")
    tls: Tls | None = None
    clients: dict[Id, Client] = {}
    allow_unauthenticated: bool = False
    operators: dict[OperatorName, PasswordHash] = {}
    oidc: Oidc | None = None
    link_secret: Secret | None = None
    link_hours: Annotated[float, Field(gt=0, le=8760)] = 12
    metrics_token: Secret | None = None

    def offers(self, name: str) -> bool:
        """Whether the site serves this plan, or this other service."""
        return name not in OTHER_SERVICES or bool(getattr(self, OTHER_SERVICES[name]))

    def audiences_of(self, user: str | None) -> frozenset[str]:
        is_lay = user and user.startswith(("Patient/", "RelatedPerson/"))
        groups = (name for name, users in self.audiences.items() if user in users)
        return frozenset(["patient" if is_lay else "clinician", *groups])
