"""`cds password`"""

import sys
from typing import Annotated

import typer

from cds_service.errors import InputError

_SHORTEST = 12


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
        print(f"The password of {name} is shown only now: {secret}", file=sys.stderr)
    print(f"operators:\n  {json.dumps(name, ensure_ascii=False)}: {hash_password(secret)}")
