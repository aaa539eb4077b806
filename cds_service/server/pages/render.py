"""Templates to HTML. A page is one file with its stylesheet inside, so it can be served or saved."""

import base64
import hashlib
import re
from collections.abc import Sequence
from typing import Any

from fastapi.responses import HTMLResponse
from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup, escape

from cds_service.core.time import format_date
from cds_service.server.pages.phrasing import capital, dated, unit

# Control and direction characters could disguise a chart's text.
_UNSEEN = re.compile(r"[\x00-\x08\x0e-\x1f\x7f-\x9f\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]")


def _visible(value: Any) -> Any:
    return _UNSEEN.sub("", value) if type(value) is str else value


def _headed(rows: Markup, heads: Sequence[str]) -> Markup:
    """Gives each cell of a table's rows the head of its column, for the stylesheet to show."""

    def row(html: str) -> str:
        names = iter(heads)
        return re.sub(r"<t[dh]\b", lambda cell: f'{cell[0]} data-head="{escape(next(names))}"', html)

    return Markup("<tr".join(map(row, str(rows).split("<tr"))))


templates = Environment(
    loader=PackageLoader("cds_service.server.pages"),
    autoescape=True,
    undefined=StrictUndefined,
    finalize=_visible,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
templates.filters.update(format_date=format_date, unit=unit, capital=capital, dated=dated, headed=_headed)


def render(template: str, /, **context: Any) -> str:
    return templates.get_template(template).render(context)


def page(template: str, /, *, status: int = 200, forms: bool = False, **context: Any) -> HTMLResponse:
    """An EHR may frame a page, unless it has `forms`. Only the stylesheet in its head applies: no style attribute."""
    html = render(template, **context)
    style = html.partition("<style>")[2].partition("</style>")[0]
    digest = base64.b64encode(hashlib.sha256(style.encode()).digest()).decode()
    policy = f"default-src 'none'; style-src 'sha256-{digest}'; img-src data:; base-uri 'none'; form-action "
    headers = {
        "Content-Security-Policy": policy + ("'self'; frame-ancestors 'none'" if forms else "'none'"),
        "Cache-Control": "no-store",
        # Under no-referrer a browser posts a form with "Origin: null", which looks like another site's.
        "Referrer-Policy": "same-origin" if forms else "no-referrer",
        "X-Content-Type-Options": "nosniff",
    }
    return HTMLResponse(html.encode(errors="replace"), status, headers)


def notice(status: int, title: str, *paragraphs: str) -> HTMLResponse:
    """A page that says only why there is nothing to show."""
    return page("notice.html", status=status, title=title, paragraphs=paragraphs)
