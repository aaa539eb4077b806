"""SMART Backend Services, and where the token goes."""

import json

import pytest
from joserfc.jwk import ECKey, RSAKey

from cds_service.errors import InputError, UnreachableError
from cds_service.population.export import Source, download, tokens
from tests.support.bulk import CLIENT, KEY_ID, Answer, Bulk

RECORDS = [{"resourceType": "Patient", "id": "p"}, {"resourceType": "Observation", "id": "o"}]
RSA = RSAKey.generate_key(2048)
EC, OTHER, P256 = map(ECKey.generate_key, ("P-384", "P-384", "P-256"))


def pem(key, **options):
    return key.as_pem(private=True, **options)


def jwk(key, kid=KEY_ID, private=True):
    return key.as_dict(private=private) | {"kid": kid}


def saved(data, encoding="utf-8"):
    return json.dumps(data).encode(encoding)


@pytest.fixture
def server():
    with Bulk(RECORDS, EC) as bulk:
        yield bulk


@pytest.fixture
def take(server, tmp_path):
    def run(key=None, progress=lambda _: None, **options):
        (path := tmp_path / "key").write_bytes(key or saved(jwk(EC)))
        source = Source(**{"url": server.url, "client_id": CLIENT, "key": path} | options)
        return len(list(download(source, tmp_path / "export", ["Observation"], progress).iterdir()))

    return run


KEYS = {
    "RSA PEM": (RSA, pem(RSA), KEY_ID),
    "EC PEM from Windows": (EC, pem(EC).decode().replace("\n", "\r\n").encode("utf-16"), KEY_ID),
    "RSA JWK": (RSA, saved(jwk(RSA), "utf-8-sig"), None),
    "set with its public half": (EC, saved({"keys": [jwk(EC, private=False), jwk(EC)]}), None),
    "set of two": (EC, saved({"keys": [jwk(OTHER, "old"), jwk(EC)]}), KEY_ID),
}


@pytest.mark.parametrize(("key", "file", "key_id"), KEYS.values(), ids=KEYS)
def test_the_server_accepts_the_assertion(server, take, key, file, key_id):
    server.public_key = key
    assert take(file, key_id=key_id) == 2
    assert server.scopes == ["system/Observation.read system/Patient.read"]


BAD_KEYS = {
    "invalid_client": (pem(OTHER), KEY_ID),
    "does not name its key": (pem(EC), None),
    "P-384": (pem(P256), KEY_ID),
    "passphrase": (pem(EC, password="secret"), KEY_ID),
    "no private key": (EC.as_pem(private=False), KEY_ID),
    "holds no private key": (saved(jwk(EC, private=False)), None),
    "several private keys": (saved({"keys": [jwk(OTHER, "old"), jwk(EC)]}), None),
}


@pytest.mark.parametrize("named", BAD_KEYS)
def test_a_wrong_key_is_named(take, named):
    file, key_id = BAD_KEYS[named]
    with pytest.raises(InputError, match=named):
        take(file, key_id=key_id)


def test_without_discovery_the_token_url_can_be_given(server, take):
    server.faults["/.well-known/smart-configuration"] = [Answer(404)] * 2
    with pytest.raises(UnreachableError, match="Give --token-url"):
        take()
    assert take(token_url=f"{server.url}/token", scope="system/*.rs") == 2
    assert server.scopes == ["system/*.rs"]


def test_a_server_of_smart_2_alone_is_asked_in_its_spelling(server, take):
    server.capabilities = ["permission-v2"]
    take()
    assert server.scopes == ["system/Observation.rs system/Patient.rs"]


SPELLINGS = ["system/{0}.read system/{0}.search", "{0}.read {0}.search", "{0}.Read", "system/{0}.Read", "{0}.Search"]
SPELLINGS += ["system/{0}.r system/{0}.s", "system/*.read", "{0}.READ,launch"]


@pytest.mark.parametrize("spelling", SPELLINGS)
def test_granted_scopes_are_understood_as_ehrs_spell_them(server, take, spelling):
    server.granted = " ".join(map(spelling.format, ["Patient", "Observation"]))
    assert take() == 2


NOT_ENOUGH = ["", "system/Observation.rs?category=laboratory", "system/Observation.write", "Observation.Create"]
NOT_ENOUGH += ["patient/Observation.read", "system/Observation.cud", "ObservationDefinition.read"]


@pytest.mark.parametrize("granted", NOT_ENOUGH)
def test_a_type_that_is_not_granted_in_full_stops_the_run(server, take, granted):
    server.granted = f"system/Patient.read {granted}"
    with pytest.raises(InputError, match="did not grant this client all of: Observation"):
        take()
    assert not server.asked("$export")


def test_a_token_is_renewed_before_it_expires(server, take, monkeypatch):
    monkeypatch.setattr(tokens, "monotonic", lambda: 290 * len(server.asked("/files/Observation")))
    take()
    assert [each.token for each in server.seen if "/files/" in each.path] == ["token-1", "token-2"]


def test_a_token_that_is_rejected_is_renewed(server, take):
    assert take(progress=lambda _: server.tokens.clear()) == 2
    assert len(server.scopes) == 3


def test_a_ready_token_serves_and_its_lack_is_named(server, tmp_path):
    with pytest.raises(InputError, match="CDS_FHIR_TOKEN"):
        download(Source(server.url), tmp_path, [], print)
    server.tokens.add("ready")
    assert any(download(Source(server.url, token="ready"), tmp_path, [], print).iterdir())


def test_files_get_no_token_unless_the_manifest_asks(server, take):
    server.manifest["requiresAccessToken"] = False
    take()
    assert [each.token for each in server.seen if "/files/" in each.path] == ["", ""]


def test_another_origin_gets_no_token_by_the_manifest_or_a_redirect(server, take):
    with Bulk(RECORDS) as store:
        server.manifest["output"] = [store.file("Patient"), server.file("Observation")]
        server.faults["/files/Observation"] = [Answer(307, headers={"Location": f"{store.url}/files/Observation"})]
        store.faults["/files/Patient"] = [Answer(401)]
        with pytest.raises(UnreachableError, match=r"was not sent to 127\.0\.0\.1"):
            take()
        assert take() == 2
    assert [each.token for each in store.seen] == ["", "", ""]


def test_the_assertion_follows_no_redirect(server, take):
    with Bulk() as other:
        server.faults["/token"] = [Answer(307, headers={"Location": f"{other.url}/token"})]
        with pytest.raises(InputError, match="signing in failed"):
            take()
    assert not other.seen


def test_signing_in_takes_tls_off_this_machine(server, take, monkeypatch):
    monkeypatch.setattr(tokens, "is_loopback", lambda _: False)
    with pytest.raises(InputError, match="must be an https URL"):
        take()
    assert not server.seen


@pytest.mark.parametrize(
    ("options", "named"),
    [({"url": "ehr/fhir"}, "base address"), ({"group": "../Patient"}, "--group"), ({"client_id": None}, "--client-id")],
)
def test_a_bad_option_is_named(take, options, named):
    with pytest.raises(InputError, match=named):
        take(**options)
