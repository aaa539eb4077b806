"""`cds serve` and `cds password`"""

import sys
from typing import Annotated

import typer

from cds_service.cli.options import AsOfOption, SiteOption, say
from cds_service.errors import InputError

_SHORTEST = 12


def serve(
    host: Annotated[str | None, typer.Option(help="The address to listen on. By default, 127.0.0.1.")] = None,
    port: Annotated[int | None, typer.Option(min=0, max=65535, help="By default, 8000.")] = None,
    workers: Annotated[int | None, typer.Option(min=1, max=64, help="Processes. By default, one.")] = None,
    fhir_server: Annotated[
        list[str] | None, typer.Option(metavar="URL", help="A FHIR server that calls may have us fetch from.")
    ] = None,
    allow_unauthenticated: Annotated[
        bool, typer.Option("--allow-unauthenticated", help="Off loopback too, as behind a gateway that checks callers.")
    ] = False,
    as_of: AsOfOption = None,
    site: SiteOption = None,
) -> None:
    """Answer CDS Hooks calls."""
    from cds_service.server.workers import run

    flags = {"host": host, "port": port, "workers": workers, "allow_unauthenticated": allow_unauthenticated or None}
    run(site, {name: value for name, value in flags.items() if value is not None}, as_of, fhir_server or [])


def password(
    name: Annotated[str, typer.Argument(help="The operator's name, which is stored with all that they do.")],
    choose: Annotated[bool, typer.Option("--choose", help="Type or pipe in a password of your own.")] = False,
) -> None:
    """Make an operator's password, and print the lines for site.yaml."""
    import getpass
    import json
    import secrets

    from cds_service.app.security_settings import operator_name
    from cds_service.server.security.passwords import hash_password

    try:
        operator_name(name)
    except ValueError as error:
        raise InputError(str(error)) from None
    if choose:
        secret = getpass.getpass() if sys.stdin.isatty() else sys.stdin.readline().rstrip("\r\n")
        if len(secret) < _SHORTEST:
            raise InputError(f"a password needs {_SHORTEST} characters or more")
    else:
        secret = secrets.token_urlsafe(18)
        say(f"The password of {name} is shown only now: {secret}")
    print(f"operators:\n  {json.dumps(name, ensure_ascii=False)}: {hash_password(secret)}")
