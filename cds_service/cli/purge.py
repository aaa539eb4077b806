"""`cds purge`"""

import sys
from typing import Annotated

import typer

from cds_service.cli.options import JsonOption, SiteOption, print_json
from cds_service.cli.store_access import NAME_THE_STORE, is_named, login, open_store
from cds_service.errors import InputError


def purge(
    patient: Annotated[str, typer.Argument(metavar="PATIENT", help="Such as Patient/123.")],
    json: JsonOption = False,
    site: SiteOption = None,
) -> None:
    """Delete all that the store holds of one patient."""
    from cds_service.store.calls import patient_named

    patient = patient_named(patient)
    with open_store(site, create=False) as (own, store):
        calls = store.purge(patient, login())
    if not (calls or is_named(own) or store.last_known.is_running()):
        raise InputError(f"{store.database.name} held no call for {patient}, and no service uses it. {NAME_THE_STORE}")
    if json:
        print_json({"patient": patient, "calls": calls})
    elif calls:
        gone = f"{calls} call{'s' * (calls > 1)} for {patient}, and all that went with them"
        print(f"Deleted {gone}, from {store.database.name}.", file=sys.stderr)
    else:
        print(f"{store.database.name} held no call for {patient}. Any readings are deleted.", file=sys.stderr)
