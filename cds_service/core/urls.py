"""The scheme, host and port of a URL, as the HTTP client will understand it."""


def origin(url: str) -> tuple[str, str, int | None] | None:
    """None for anything but a plain http or https URL."""
    import httpx  # slow to import, and most commands have no URL to check

    try:
        parsed = httpx.URL(url)
    except (httpx.InvalidURL, ValueError):
        return None
    plain = parsed.scheme in ("http", "https") and parsed.host and not parsed.userinfo and (parsed.port or 0) < 2**16
    return (parsed.scheme, parsed.host, parsed.port) if plain else None
