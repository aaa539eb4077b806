"""The service on a port of its own, for a browser, and the ways that tests reach its pages."""

import socket
import threading
import uuid
from contextlib import closing, contextmanager
from types import SimpleNamespace

import httpx
import uvicorn
from sqlalchemy import select

from cds_service.app.decision_service import DecisionService
from cds_service.app.site import Site
from cds_service.server.app import create_app
from cds_service.store import tables
from cds_service.store.database import Database
from tests.support.fhir import AS_OF
from tests.support.hooks import Hooks, LiteralReader

HOSTILE = '<img src="/x" onerror="alert(1)"></blockquote></textarea><script>alert(2)</script> {{ 7 * 7 }} &amp;'


@contextmanager
def listening(folder, settings=""):
    """`SELF` in the settings stands for the service's own URL."""
    url = f"sqlite:///{folder / 'kept.db'}"
    with socket.create_server(("127.0.0.1", 0)) as port, closing(Database(url)) as database:
        base = f"http://127.0.0.1:{port.getsockname()[1]}"
        (folder / "site.yaml").write_text(f"deadline-ms: 120000\ndatabase: '{url}'\n{settings.replace('SELF', base)}")
        service = DecisionService(Site(folder), LiteralReader())
        server = uvicorn.Server(uvicorn.Config(create_app(service, service.as_of(AS_OF)), log_config=None))
        thread = threading.Thread(target=server.run, args=([port],))
        thread.start()
        try:
            with httpx.Client(base_url=base, timeout=120, trust_env=False) as client:
                yield SimpleNamespace(url=base, hooks=Hooks(client), client=client, database=database, service=service)
        finally:
            server.should_exit = True
            thread.join()


def cards_for(served, resources, service="guidelines"):
    """Each time for another patient, so that no card is held back as a repeat."""
    name = uuid.uuid4().hex
    own = [r | ({"subject": {"reference": f"Patient/{name}"}} if "subject" in r else {"id": name}) for r in resources]
    return served.hooks.view(own, service, patient=name).json()["cards"]


def link_of(card):
    return next(link["url"] for link in card["links"] if "/evidence/" in link["url"])


def call_of(link):
    return httpx.URL(link).path.split("/")[2]


def views_of(served, link):
    with served.database.reading() as connection:
        return connection.execute(select(tables.views).where(tables.views.c.call == call_of(link))).mappings().all()
