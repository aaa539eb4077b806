"""Code systems: their names, the shapes of their codes, and one spelling for each code."""

import re
from typing import Annotated

from pydantic import AfterValidator

from cds_service.errors import did_you_mean

_OIDS = {  # a name in YAML -> its URL, and its OID after 2.16.840.1.113883
    "loinc": ("http://loinc.org", "6.1"),
    "snomed": ("http://snomed.info/sct", "6.96"),
    "rxnorm": ("http://www.nlm.nih.gov/research/umls/rxnorm", "6.88"),
    "cpt": ("http://www.ama-assn.org/go/cpt", "6.12"),
    "icd-10-cm": ("http://hl7.org/fhir/sid/icd-10-cm", "6.90"),
    "icd-10-pcs": ("http://www.cms.gov/Medicare/Coding/ICD10", "6.4"),
    "icd-9-cm": ("http://hl7.org/fhir/sid/icd-9-cm", "6.103"),
    "icd-9-procedures": ("http://terminology.hl7.org/CodeSystem/ICD-9CM-procedurecodes", "6.104"),
    "hcpcs": ("http://www.cms.gov/Medicare/Coding/HCPCSReleaseCodeSets", "6.285"),
    "cvx": ("http://hl7.org/fhir/sid/cvx", "12.292"),
    "ndc": ("http://hl7.org/fhir/sid/ndc", "6.69"),
    "atc": ("http://www.whocc.no/atc", "6.73"),
    "cdt": ("http://www.ada.org/cdt", "6.13"),
    "payer-type": ("http://nahdo.org/sopt", "3.221.5"),
}
SYSTEMS = {name: url for name, (url, _) in _OIDS.items()}
SYNONYMS = {f"urn:oid:2.16.840.1.113883.{oid}": url for url, oid in _OIDS.values()}
SYNONYMS["http://www.nlm.nih.gov/research/umls/hcpcs"] = SYSTEMS["hcpcs"]
DOTTED = {url for name, url in SYSTEMS.items() if name.startswith("icd")}
# A set lists all its members from these systems, so any other code of theirs is known to be something else.
ENUMERATED = DOTTED | {SYSTEMS["loinc"]}

MEMBER_OF = "urn:cds-service:member-of"  # our own system, whose codes are the ids of value sets
URI = "urn:ietf:rfc:3986"  # whose codes are URLs

_ANY_SHAPE = r"(?!<<|<\s*\d{6}|\^\s*\d{6}).*[^*]"
_ICD_SHAPE = r"(?!.*\.X+$)[A-Z\d]+(\.[A-Z\d]+)?"  # a final X is a wildcard, as in E11.x
_SHAPES = {
    **dict.fromkeys(DOTTED, _ICD_SHAPE),
    **dict.fromkeys([SYSTEMS["snomed"], SYSTEMS["rxnorm"], SYSTEMS["cvx"]], r"\d+"),
    SYSTEMS["loinc"]: r"[A-Z]*\d+(-\d)?",
    SYSTEMS["cpt"]: r"[A-Z]?\d+[AFMTU]?",
    SYSTEMS["hcpcs"]: r"[A-Z\d]\d{3}[A-Z\d]",
}
# What a record's code must look like to count as a standard one.
CODE_SHAPES = {
    SYSTEMS["loinc"]: r"(LP|LA|LG)?\d{1,7}-\d",
    SYSTEMS["snomed"]: r"\d{6,18}",
    SYSTEMS["rxnorm"]: r"\d{1,8}",
    SYSTEMS["cpt"]: r"[A-Z\d]\d{3}[A-Z\d]",
    SYSTEMS["icd-10-cm"]: r"[A-Z]\d[A-Z\d]{1,5}",
    SYSTEMS["icd-10-pcs"]: r"[A-Z\d]{3,7}",
    SYSTEMS["icd-9-cm"]: r"[EV]?\d{2,5}",
    SYSTEMS["icd-9-procedures"]: r"\d{2,4}",
    SYSTEMS["hcpcs"]: r"[A-Z]\d{4}",
    SYSTEMS["cvx"]: r"\d{1,3}",
    **dict.fromkeys([MEMBER_OF, URI], r".+"),
}

Code = tuple[str, str]


def code_key(system: str, code: str) -> Code:
    """ICD codes come with and without their dot, NDCs in ten digits or eleven, CVX 03 as 3, and systems as OIDs."""
    system, code = system.strip().rstrip("/").replace("https://", "http://", 1), code.strip()
    system = SYNONYMS.get(system, system)
    if system in DOTTED:
        return system, code.replace(".", "").upper()
    if system == SYSTEMS["ndc"] and code.count("-") == 2:
        return system, "".join(map(str.zfill, code.split("-"), (5, 4, 2)))
    return system, code.zfill(2) if system == SYSTEMS["cvx"] else code


def code_text(code: Code) -> str:
    """An NDC with its dashes, as on the package."""
    return re.sub(r"^(\d{5})(\d{4})(\d\d)$", r"\1-\2-\3", code[1]) if code[0] == SYSTEMS["ndc"] else code[1]


def invalid_code_reason(system: str, code: str) -> str | None:
    """Why it is no code. A range or an expression would match no record, and so read as "not met"."""
    system = code_key(system, code)[0]
    if re.fullmatch(_SHAPES.get(system, _ANY_SHAPE), code.strip(), re.IGNORECASE):
        return None
    fix = "A category with all its codes is written like E11.*" if system in DOTTED else "List each code, or use `is-a`"
    return f"'{code}' is not a code of {system_name(system)}. {fix}"


def system_name(url: str) -> str:
    return next((name for name, each in SYSTEMS.items() if each == code_key(url, "")[0]), url)


def _system_url(name: str) -> str:
    if name not in SYSTEMS and not re.fullmatch(r"\w+:\S+", name):
        raise ValueError(f"'{name}' is neither a URL nor a known code system. {did_you_mean(name, SYSTEMS)}")
    return SYSTEMS.get(name, name)


System = Annotated[str, AfterValidator(_system_url)]
