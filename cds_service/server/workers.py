"""Runs the service: in this process, or in workers that uvicorn starts and replaces."""

import json
import logging
import multiprocessing
import os
import shutil
import signal
import socket
import ssl
import sys
import tempfile
import threading
import time
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

import uvicorn
from fastapi import FastAPI

from cds_service.app.decision_service import DecisionService
from cds_service.app.security_settings import is_loopback
from cds_service.app.site import Site
from cds_service.core.urls import origin
from cds_service.errors import InputError
from cds_service.server.app import create_app
from cds_service.server.logs import start_logging
from cds_service.server.metrics import SHARED_FOLDER

log = logging.getLogger(__name__)

_LAUNCH = "_CDS_LAUNCH"
_HUNG_SECONDS = 60  # uvicorn's own 5 would kill a worker that is loading torch on a busy machine


@dataclass(frozen=True)
class WorkerConfig:
    """All that a worker needs, besides the environment, to build the same service as its parent."""

    folder: str | None
    as_of: str | None
    servers: list[str]
    on_loopback: bool
    flags: dict[str, Any]

    def app(self, site: Site) -> FastAPI:
        site.settings = site.settings.model_copy(update=self.flags)
        service = DecisionService(site)
        return create_app(service, service.as_of(self.as_of), self.servers, self.on_loopback)


def run(folder: Path | None, flags: dict[str, Any], as_of: str | None, servers: list[str]) -> None:
    """`flags` are settings from the command line."""
    site = Site(folder)
    site.settings = settings = site.settings.model_copy(update=flags)
    public = origin(settings.public_url or "")
    on_loopback = is_loopback(settings.host) and (public is None or is_loopback(public[1]))
    _check_authentication(site, on_loopback)
    options = _options(site)
    launch = WorkerConfig(str(site.folder) if site.folder else None, as_of, servers, on_loopback, flags)
    app = launch.app(site)  # with workers too, so that a mistake is reported once, and here
    _check_address(settings.host, settings.port)
    start_logging(settings)
    if not on_loopback and not settings.clients:
        log.warning("The service does not authenticate its callers. Keep it behind a gateway that does")
    if settings.workers == 1:
        signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))  # uvicorn sends it again once it has stopped
        uvicorn.run(app, **options)
        return
    with tempfile.TemporaryDirectory(prefix="cds-metrics-") as shared:
        os.environ.update({_LAUNCH: json.dumps(asdict(launch)), SHARED_FOLDER: shared})
        os.environ.setdefault("OMP_NUM_THREADS", str(max(1, _cores() // settings.workers)))
        uvicorn.run(f"{__name__}:worker", factory=True, timeout_worker_healthcheck=_HUNG_SECONDS, **options)


def worker() -> FastAPI:
    threading.Thread(target=_stop_with_parent, daemon=True).start()
    launch = WorkerConfig(**json.loads(os.environ[_LAUNCH]))
    try:
        site = Site(Path(launch.folder) if launch.folder else None)
        start_logging(site.settings)
        return launch.app(site)
    except InputError as error:  # the site's files have changed since the parent read them
        log.error("A worker cannot start: %s", error)
        time.sleep(5)  # the parent tries again at once
        sys.exit(1)


def _stop_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os.kill(os.getpid(), signal.SIGTERM)
        shutil.rmtree(os.environ[SHARED_FOLDER], ignore_errors=True)


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _check_authentication(site: Site, on_loopback: bool) -> None:
    settings = site.settings
    if on_loopback:
        return
    if not settings.clients and not settings.allow_unauthenticated:
        raise InputError(
            f"anyone who can reach {settings.public_url or settings.host} could call the service.\n"
            "Name your EHR and its public key under `clients` in site.yaml: see docs/guides/security.md.\n"
            "If a gateway authenticates callers, pass --allow-unauthenticated or set CDS_ALLOW_UNAUTHENTICATED=true."
        )
    if (settings.clients or settings.oidc) and not settings.public_url:
        raise InputError(
            "set `public-url` (CDS_PUBLIC_URL) to the address that callers use, such as https://cds.example.org.\n"
            "Tokens are checked against it, and sign-in returns to it."
        )


def _check_address(host: str, port: int) -> None:
    try:
        socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET).close()
    except (OSError, TypeError) as error:
        raise InputError(f"cannot listen on {host}:{port}: {getattr(error, 'strerror', error)}") from None


def _options(site: Site) -> dict[str, Any]:
    settings = site.settings
    options = {
        "host": settings.host,
        "port": settings.port,
        "workers": settings.workers,
        "forwarded_allow_ips": list(settings.trusted_proxies),
        "timeout_graceful_shutdown": settings.stop_seconds,
        "timeout_keep_alive": 75,  # longer than a proxy's, or it may send a call down a connection that we are closing
        "log_config": None,
        "access_log": False,  # its lines, and those for web sockets, have the query
        "ws": "none",
        "server_header": False,
    }
    if tls := settings.tls:
        certificate, key = site.path(tls.certificate), site.path(tls.key)
        try:
            ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER).load_cert_chain(certificate, key, password="")
        except OSError as error:
            problem = f"`tls` needs a PEM certificate in {certificate}, and its key, with no password, in {key}"
            raise InputError(f"{problem}: {error.strerror}") from None
        options |= {"ssl_certfile": str(certificate), "ssl_keyfile": str(key)}
    return options
