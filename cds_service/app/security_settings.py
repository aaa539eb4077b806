"""The authentication settings. docs/guides/security.md describes them."""

import ipaddress
import re
from typing import Annotated, Literal

from pydantic import AfterValidator, BeforeValidator, Field, SecretStr

from cds_service.core.model import Model, Text, Words, as_list
from cds_service.core.urls import origin

Algorithm = Literal["ES256", "ES384", "ES512", "RS256", "RS384", "RS512", "PS256", "PS384", "PS512"]


def is_loopback(host: str) -> bool:
    try:
        return host == "localhost" or ipaddress.ip_address(host).is_loopback
    except ValueError:
        return False


def is_protected(url: str) -> bool:
    """Whether nobody on the way can change what comes from there."""
    return (place := origin(url)) is not None and (place[0] == "https" or is_loopback(place[1]))


def _base_url(url: str) -> str:
    if origin(url) is None or not re.fullmatch(r"https?://[^\s?#;]+", url, re.ASCII) or not url.isascii():
        raise ValueError("write it like https://cds.example.org, with no query")
    return url.rstrip("/")


def _protected(url: str) -> str:
    if not is_protected(url):
        raise ValueError("must be an https URL, or http on loopback")
    return url


def _key_sources(sources: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(_protected(each) if "://" in each else each for each in sources)


def _long(secret: SecretStr) -> SecretStr:
    if len(secret.get_secret_value()) < 32:
        raise ValueError("must have 32 characters or more. `openssl rand -hex 32` makes one")
    return secret


def _hashed(text: str) -> str:
    if not re.fullmatch(r"scrypt1\.[0-9a-f]{32}\.[0-9a-f]{64}", text):
        raise ValueError("must be a password's hash, not the password. `cds password NAME` makes one")
    return text


def operator_name(name: str) -> str:
    if not re.fullmatch(r"[\w.@-]{1,100}", name):
        raise ValueError("an operator's name has only letters, digits and . @ - _")
    return name


def _networks(names: tuple[str, ...]) -> tuple[str, ...]:
    for name in set(names) - {"*"}:
        ipaddress.ip_network(name)
    return names


BaseUrl = Annotated[Text, AfterValidator(_base_url)]
Secret = Annotated[SecretStr, AfterValidator(_long)]
OperatorName = Annotated[str, AfterValidator(operator_name)]
PasswordHash = Annotated[Text, AfterValidator(_hashed)]
Networks = Annotated[Words, AfterValidator(_networks)]


class Client(Model):
    issuer: Text
    keys: Annotated[Words, Field(min_length=1), AfterValidator(_key_sources)]
    tenant: Text | None = None
    algorithms: Annotated[tuple[Algorithm, ...], BeforeValidator(as_list), Field(min_length=1)] = ("ES384", "RS384")


class Oidc(Model):
    issuer: Annotated[Text, AfterValidator(_protected)]
    client_id: Text
    client_secret: SecretStr | None = None
    name_claim: Text = "email"
    operators: Words = ()
    for_evidence: bool = True
    session_minutes: Annotated[float, Field(gt=0, le=1440)] = 60


class Tls(Model):
    certificate: Text
    key: Text
