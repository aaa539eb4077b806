import pytest

from cds_service.app.site import Site
from cds_service.errors import InputError


@pytest.fixture
def site(tmp_path, monkeypatch):
    def load(file="", **variables):
        (tmp_path / "site.yaml").write_text(file)
        for name, value in {"CDS_SITE": tmp_path, **variables}.items():
            monkeypatch.setenv(name, str(value))
        return Site()

    return load


def test_the_environment_is_laid_over_the_file(site, tmp_path):
    (tmp_path / "secret").write_text("postgresql://cds:p,{w@db/cds\r\n")
    settings = site(
        "retention-days: 10\ntime-zone: Europe/Oslo\nrepeats: {showings: 5}\nunits: {A: mg/dL}\nworkers: 3",
        CDS_RETENTION_DAYS=90,
        CDS_REPEATS__QUIET_DAYS=7,
        CDS_DATABASE_FILE=tmp_path / "secret",
        CDS_FHIR_SERVERS="https://a.example/fhir, https://b.example/fhir",
        CDS_CORS_ORIGINS="[]",
        CDS_UNITS='{"MG/DL-S": "mg/dL"}',
        CDS_CLIENTS__MAIN_EHR__ISSUER="007",
        CDS_CLIENTS__MAIN_EHR__KEYS="a.pem,b.pem",
        CDS_OVERRIDES__KIDNEY__PARAMETERS__OLDEST_RESULT="18 months",
        CDS_ALLOW_UNAUTHENTICATED="true",
        CDS_LINK_SECRET="[" * 32,
        CDS_WORKERS="",
    ).settings
    assert (settings.retention_days, settings.time_zone, settings.workers) == (90, "Europe/Oslo", 3)
    assert (settings.repeats.showings, settings.repeats.quiet_days) == (5, 7)
    assert settings.database == "postgresql://cds:p,{w@db/cds"
    assert (settings.fhir_servers, settings.cors_origins) == (("https://a.example/fhir", "https://b.example/fhir"), ())
    assert settings.units == {"A": "mg/dL", "MG/DL-S": "mg/dL"}
    assert (settings.clients["main-ehr"].issuer, settings.clients["main-ehr"].keys) == ("007", ("a.pem", "b.pem"))
    assert settings.overrides["kidney"].parameters == {"oldest_result": "18 months"}
    assert settings.allow_unauthenticated and settings.link_secret.get_secret_value() == "[" * 32


def test_a_key_that_the_file_spells_with_underscores_is_replaced_too(site):
    assert site("retention_days: 10", CDS_RETENTION_DAYS=90).settings.retention_days == 90


def test_variables_that_are_not_settings_are_left_alone(site):
    others = {"CDS_PORT": "tcp://10.0.0.1:8000", "CDS_SERVICE_HOST": "10.0.0.1", "CDS_PORT_8000_TCP_PORT": "8000"}
    assert site(CDS_ENDPOINT_KEY="k", CDS_FHIR_TOKEN="t", **others).settings.port == 8000


@pytest.mark.parametrize(
    ("variable", "value", "cause"),
    [
        ("CDS_RETENTION_DAYS", "soon", "number"),
        ("CDS_DATABSE", "hush", "Did you mean CDS_DATABASE?"),
        ("CDS_DATABASE_URL", "hush", "Did you mean CDS_DATABASE?"),
        ("CDS_REPEATS_QUIET_DAYS", "1", "two underscores"),
        ("CDS_REPEATS__QUIET", "1", "quiet-days"),
        ("CDS_UNITS", "{hush", "JSON"),
        ("CDS_DATABASE_FILE", "no-such-file", "no-such-file"),
        ("CDS_LINK_SECRET", "hush", "32 characters"),
        ("CDS_OPERATORS__ADA", "hush", "cds password"),
        ("CDS_PUBLIC_URL", "cds.example", "https://"),
        ("CDS_CLIENTS__EHR__ISSUER", "a", "`keys` is required"),
        ("CDS_CLIENTS", "{ehr: {issuer: a, keys: 'http://ehr.example/keys'}}", "https"),
        ("CDS_CLIENTS", "{ehr: {issuer: a, keys: a.pem, algorithms: HS256}}", "ES384"),
        ("CDS_TRUSTED_PROXIES", "proxy", "network"),
    ],
)
def test_a_mistake_names_its_variable_and_not_a_secret(site, variable, value, cause):
    with pytest.raises(InputError) as refused:
        site(**{variable: value})
    assert str(refused.value).startswith(variable) and cause in str(refused.value)
    assert "hush" not in str(refused.value)
