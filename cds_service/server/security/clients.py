"""The EHRs that may call, each known by the JWT that CDS Hooks has it sign for every request."""

import hashlib
import json
import threading
import time
from collections import OrderedDict
from collections.abc import Sequence
from datetime import UTC, datetime

from cds_service.app.site import Site
from cds_service.server.security.keys import Keys
from cds_service.server.security.tokens import LEEWAY_SECONDS, BadTokenError, unverified, verified
from cds_service.store.database import Database, DatabaseDownError, insert, now
from cds_service.store.tables import tokens

_LONGEST_SECONDS = 86_400  # a token's id is kept for as long as it lives
_REMEMBERED = 100_000


class Clients:
    def __init__(self, site: Site) -> None:
        self._clients = site.settings.clients
        self._keys = {
            name: [Keys(each if "://" in each else site.path(each)) for each in client.keys]
            for name, client in self._clients.items()
        }

    def identify(self, token: str, audiences: Sequence[str]) -> tuple[str, str, float]:
        """The client's name, an id for the token, and when it can no longer be used."""
        _, said = unverified(token)
        failure = BadTokenError("issuer", "the token's `iss` and `tenant` are not those of a client of this service")
        for name, client in self._clients.items():
            if said.get("iss") == client.issuer and client.tenant in (None, said.get("tenant")):
                try:
                    claims = verified(token, self._keys[name], client.algorithms, client.issuer, audiences)
                except BadTokenError as error:  # two clients may share an issuer
                    failure = error if failure.reason in ("issuer", "algorithm", "signature") else failure
                    continue
                if not isinstance(claims.get("jti"), str) or not claims["jti"]:
                    raise BadTokenError("claims", "the token has no `jti`")
                if int(claims["exp"]) > time.time() + _LONGEST_SECONDS:
                    raise BadTokenError("claims", "the token's `exp` is over a day away. It counts in seconds")
                digest = hashlib.sha256(json.dumps([client.issuer, claims["jti"]]).encode()).hexdigest()
                return name, digest, int(claims["exp"]) + LEEWAY_SECONDS + 1
        raise failure

    def problems(self) -> dict[str, str]:
        keyless = [name for name, sources in self._keys.items() if not any(each.named(None) for each in sources)]
        return {"keys": f"no key can be had for {', '.join(keyless)}"} if keyless else {}


class UsedTokens:
    """The database tells every worker. This one's memory goes on working when that is down."""

    def __init__(self, database: Database) -> None:
        self._database, self._lock = database, threading.Lock()
        self._seen: OrderedDict[str, float] = OrderedDict()
        self._sweep_at = 0.0

    def spend(self, token_id: str, expires: float) -> None:
        if not (self._new_here(token_id, expires) and self._new_anywhere(token_id, expires)):
            raise BadTokenError("replay", "the token has been used. Sign a new one, with a new `jti`, for each request")

    def _new_here(self, token_id: str, expires: float) -> bool:
        with self._lock:
            if token_id in self._seen:
                return False
            while self._seen and (len(self._seen) >= _REMEMBERED or next(iter(self._seen.values())) < time.time()):
                self._seen.popitem(last=False)
            self._seen[token_id] = expires
            return True

    def _new_anywhere(self, token_id: str, expires: float) -> bool:
        def write() -> bool:
            with self._database.writing() as connection:
                if time.monotonic() > self._sweep_at:
                    self._sweep_at = time.monotonic() + 60
                    connection.execute(tokens.delete().where(tokens.c.expires < now()))
                row = insert(connection, tokens).values(id=token_id, expires=datetime.fromtimestamp(expires, UTC))
                return connection.scalar(row.on_conflict_do_nothing().returning(tokens.c.id)) is not None

        try:
            return self._database.with_timeout(write)
        except DatabaseDownError:
            return True
