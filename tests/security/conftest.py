import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace

import pytest
from fastapi import Depends, FastAPI, Request
from fastapi.testclient import TestClient

from cds_service.app.site import Site
from cds_service.server.pages import sign_in
from cds_service.server.security.guard import Guard
from cds_service.store.location import database_of, state_folder


@pytest.fixture
def guarded(tmp_path):
    """A client of one route behind each guard. Two made in one test share a site folder, as workers do."""
    databases = []

    def start(settings, url="https://cds.example", on_loopback=False):
        (tmp_path / "site.yaml").write_text(json.dumps(settings))
        site = Site(tmp_path)
        databases.append(database_of(site))
        guard, app = Guard(site, databases[-1], state_folder(site), on_loopback), FastAPI()
        app.include_router(sign_in.router(guard))

        @app.api_route("/{area}/{name}/call", methods=["GET", "POST"], dependencies=[Depends(guard.client)])
        def call():
            return "called"

        @app.get("/link")
        def link(request: Request, path: str = "/evidence/1"):
            return guard.link(request, path)

        @app.get("/evidence/{name}")
        def evidence(who=Depends(guard.viewer)):  # noqa: B008
            return who

        @app.api_route("/operator", methods=["GET", "POST"])
        def operator(who=Depends(guard.operator)):  # noqa: B008
            return who

        client = TestClient(app, base_url=url, follow_redirects=False)
        client.guard = guard
        return client

    yield start
    for database in databases:
        database.close()


@pytest.fixture
def key_server():
    """Serves its `keys` as a JWK Set, or 503 while they are None."""
    served = SimpleNamespace(keys=[], asked=0)

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            served.asked += 1
            self.send_response(503 if served.keys is None else 200)
            self.end_headers()
            self.wfile.write(json.dumps({"keys": served.keys}).encode())

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        served.url = f"http://127.0.0.1:{server.server_port}/jwks.json"
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield served
        server.shutdown()
