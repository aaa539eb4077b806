"""Where a site's store is."""

from pathlib import Path

from platformdirs import user_state_path
from sqlalchemy import URL

from cds_service.app.site import SiteSettings
from cds_service.store.database import Create, Database
from cds_service.store.engines import checked_url, sqlite_url
from cds_service.store.serialization import content_hash


def state_folder(site: SiteSettings) -> Path:
    """For what the service writes by itself. It may not exist yet."""
    if chosen := site.settings.state_folder:
        return site.path(chosen).absolute()
    return site.folder.absolute() / "state" if site.folder else user_state_path("cds-service")


def named_by(site: SiteSettings) -> str | None:
    """The setting that says where the database is."""
    return "database" if site.settings.database else "state-folder" if site.settings.state_folder else None


def database_of(site: SiteSettings, create: Create = "once") -> Database:
    return Database(_address(site), create)


def standby_of(site: SiteSettings, create: Create) -> Database:
    """The local file that is in while the database is down. Each database server has its own."""
    name = "" if _url(site).drivername == "sqlite" else f"-{store_key(site)}"
    return Database(sqlite_url(state_folder(site) / f"standby{name}.sqlite3"), create)


def store_key(site: SiteSettings) -> str:
    """The same however the database's path is spelled, and whoever connects to it."""
    url = _url(site)
    name = str(Path(str(url.database)).resolve()) if url.drivername == "sqlite" else url.database
    return content_hash([url.host, url.port, name])[:8]


def _url(site: SiteSettings) -> URL:
    return checked_url(_address(site))


def _address(site: SiteSettings) -> str:
    return site.settings.database or sqlite_url(state_folder(site) / "store.sqlite3")
