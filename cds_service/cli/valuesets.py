"""`cds valuesets`"""

import os
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from cds_service.cli.options import JsonOption, SiteOption, print_json, say
from cds_service.core.words import plural
from cds_service.errors import InputError, did_you_mean

if TYPE_CHECKING:
    from cds_service.terminology.importing import Outcome

_LISTED = 10  # of the codes that a set has gained, and of those that it has lost


def valuesets(
    words: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[ID] | import PATH...", help="An id, OID or URL to show; or `import` and what to import."
        ),
    ] = None,
    server: Annotated[
        str | None,
        typer.Option(
            metavar="URL", help="With `import`: ask this terminology server for the OIDs or URLs that follow."
        ),
    ] = None,
    json: JsonOption = False,
    site: SiteOption = None,
) -> None:
    """List the value sets, show one, or import some."""
    first, *rest = words or [""]
    if first == "import":
        _report(_import(rest, server, site), json)
    elif rest or server:
        raise InputError("give one value set to show, or `import` and then what to import")
    elif first:
        _show(first, site, json)
    else:
        _list(site, json)


def _list(folder: Path | None, json: bool) -> None:
    from cds_service.app.site import Site
    from cds_service.cli.terminal_parts import show, table
    from cds_service.core.set_names import as_written

    sets = Site(folder).value_sets
    rows = [(as_written(name), sets[name].title, sum(map(len, sets[name].codes.values()))) for name in sorted(sets)]
    if json:
        print_json([dict(zip(("id", "title", "codes"), row, strict=True)) for row in rows])
    else:
        show(table(("Value set", "Title", "Codes"), rows))


def _show(name: str, folder: Path | None, json: bool) -> None:
    from cds_service.app.site import Site
    from cds_service.cli.terminal_parts import lists, show, table, text
    from cds_service.core.code_systems import system_name
    from cds_service.core.set_names import as_written, is_imported, set_id
    from cds_service.cpg.write import spelled_out
    from cds_service.plan.composition import NotImportedError

    sets = Site(folder).value_sets
    try:
        if (key := str(set_id(name))) not in sets and is_imported(key):
            raise NotImportedError([name])
    except ValueError as error:
        raise InputError(str(error)) from None
    if key not in sets:
        raise InputError(f"there is no value set '{name}'. {did_you_mean(name, sets)}")
    found = spelled_out(sets[key])
    if json:
        print_json(found.model_dump(mode="json", by_alias=True, exclude_defaults=True) | {"id": as_written(key)})
        return
    rules = [
        f"{system_name(system)} {each}" + " is left out" * (not holds)
        for system, own in found.patterns.items()
        for each, holds in own.items()
    ]
    words = {"Names": found.names, "Looks like": found.looks_like, "Unlike": found.unlike}
    rows = [(system_name(system), *member) for system, codes in found.codes.items() for member in codes.items()]
    about = lists({"Patterns": rules} | {heading: [", ".join(each)] * bool(each) for heading, each in words.items()})
    show(
        text(f"{as_written(key)}: {found.title}", "bold"),
        text(found.description),
        *about,
        table(("System", "Code", "Label"), rows),
    )


def _import(names: list[str], server: str | None, folder: Path | None) -> "Outcome":
    from cds_service.app.site import SiteSettings
    from cds_service.core.set_names import url_of
    from cds_service.terminology import importing
    from cds_service.terminology.imported import Imported
    from cds_service.terminology.server import expand

    if not names:
        raise InputError("say what to import: files or folders, or with --server the value sets' OIDs or URLs")
    if not (site := folder if folder and not folder.exists() else SiteSettings(folder).folder):
        raise InputError("value sets are imported into a site. Give its folder with --site DIR")
    if not server:
        return importing.import_files(Imported(site), [Path(each) for each in names])
    for name in (each for each in names if not url_of(each) or "|" in each):
        raise InputError(f"'{name}' is neither an OID nor the URL of a value set, without a version")
    key = os.environ.get("CDS_TERMINOLOGY_KEY", "").strip()
    return importing.Outcome(importing.save(Imported(site), [expand(server, str(url_of(each)), key) for each in names]))


def _report(outcome: "Outcome", json: bool) -> None:
    from cds_service.cards.cds_hooks import printable
    from cds_service.core.set_names import VSAC

    changes, links, skipped = outcome
    if skipped:
        named = ", ".join(skipped[:_LISTED]) + ", and more" * (len(skipped) > _LISTED)
        say(f"cds: left out {plural(len(skipped), 'value set')} with no expansion. Import with --server: {named}")
    if json:
        sets = [
            {"url": each.now.url, "new": not each.before, "added": each.added, "removed": each.removed}
            for each in changes
        ]
        print_json({"value_sets": sets, "links": {part: now for part, (_, now) in links.items()}, "skipped": skipped})
        return
    changed = [each for each in changes if each.added or each.removed]
    for each in changed:
        what = (
            f"{len(each.added)} added, {len(each.removed)} removed"
            if each.before
            else f"new, {plural(len(each.added), 'code')}"
        )
        print(printable(f"{each.now.url.removeprefix(VSAC)} {each.now.title}: {what}"))
        for sign, codes in (("+", each.added), ("-", each.removed)) if each.before else ():
            for line in [*codes[:_LISTED], *["and more, which --json lists"] * (len(codes) > _LISTED)]:
                print(f"  {sign} {printable(line)}")
    for part, (before, now) in links.items():
        print(f"{part}: {plural(now, 'link')}" + f", and {before} before" * bool(before))
    if changes:
        new = sum(not each.before for each in changes)
        counts = f"{new} new, {len(changed) - new} changed, {len(changes) - len(changed)} unchanged"
        print(f"{plural(len(changes), 'value set')}: {counts}")
