"""The hand-written CQL libraries, and the tuple types that they pass around."""

import re
from functools import cache
from importlib.resources import files

_CHART_FIELDS = {
    # A CodeableConcept. `keys` are system|code in one spelling; `prose` is all its words, in lower case between spaces.
    "Coded": "codings List<System.Code>, keys List<String>, systems List<String>, words List<String>, prose String",
    # A value set, with its `names`, `looks-like` and `unlike` as patterns. What `unlike` says of routes stands apart.
    "Members": "listed System.ValueSet, systems List<String>, names String, looksLike String, unlike String, "
    "unlikeRoutes String, routesLeftOut List<String>, keys String",  # `keys` is a pattern for codes
    "Window": "opens Decimal, isEncounter Boolean",  # one that never opens has no limit
    # `unsure` has the doubts that matter only to some questions: current, tags, rough (it began at some time in `at`),
    # earlier (it began by then) and end (it is over, and does not say since when).
    # `diagnosed` is when an encounter's diagnosis was made.
    "Fact": "id String, coded Coded, at When, isCurrent Boolean, tags List<String>, encounter String, "
    "doubts List<String>, reasons List<Coded>, unsure List<String>, diagnosed When, prescribed Prescription, "
    "course Course",
    "Course": "began When, ended When, aged Span",  # `aged` is a relative's age at onset
    "Test": "id String, holds Boolean",  # whether a record passes a filter
    # `names` are the product's own, without those of its ingredients. `prior` is the order that this one succeeds.
    "Prescription": "dosages List<FHIR.Dosage>, product FHIR.Medication, names List<String>, prior String",
    "Portion": "size Decimal, kind String",  # so many mg, mL or pieces; or of a strength, the mg in one mL or piece
    # A dose in mg that is under `least` may be that of another ingredient.
    "Content": "strengths List<Portion>, least Decimal",
    # The most that one Dosage gives in a day. One with no step runs beside every step of its order.
    "DoseLine": "id String, step Integer, milligrams Decimal, opens Decimal, closes Decimal, weekdays List<String>",
    # size * 10^power of the base units. Units of one dimension have the same `kind`.
    "UnitSize": "kind Decimal, size Decimal, power Integer",
    # A value in `unit` is value * times / over + plus in the working unit.
    "Scale": "unit UnitSize, times Decimal, over Decimal, plus Decimal",
    "Grade": "word String, span Span",
    "Analyte": "scales List<Scale>, least Decimal, most Decimal, akin UnitSize, grades List<Grade>",
    "Measured": "span Span, scale Integer, hint Span",  # an unusable value has no span
    # An Observation, or with `component` one of its components. Only a sound one can be taken at its word.
    "Observed": "record FHIR.Observation, component FHIR.Observation.Component, id String, mapped Boolean, at When, "
    "sound Boolean",
    "Note": "id String, at When",
    # What one passage of a note says. `written` is the day of the note.
    "Said": "note Note, written Integer, at When, status String, holds Boolean, source Source, part Integer, "
    "historical Boolean, resolved Boolean, hedged Boolean, saysWhen Boolean, amount String, amountUnit String, "
    "copiedFrom String, repeats Boolean",
    "Heard": "said List<Said>, unread List<Note>, windowed Boolean",  # of one finding
}
_FIELDS = {
    # Minutes and days since 1970, by the site's clock. `throughout`: it held all this time, not at some point in it.
    "When": "earliest Decimal, latest Decimal, throughout Boolean, firstDay Integer, lastDay Integer, order Decimal",
    "Duration": "amount Integer, unit String",
    "Span": "low Decimal, high Decimal, lowOpen Boolean, highOpen Boolean",
    # A record or a passage of a note. One with no id stands for a search, or for anything else that was looked at.
    "Source": "id String, encounter String, written When, quote String, quoteStart Integer, quoteEnd Integer",
    "Rival": "span Span, scale Integer",
    # An answer, a time, a number or a label, and a list of them. Values.cql says what their fields mean.
    "Datum": "kind String, holds Boolean, text String, span Span, evidence List<Source>, gaps List<String>, at When, "
    "scale Integer, rivals List<Rival>, hint Span, normal Span, flag String",
    "History": "kind String, items List<Datum>, silence List<String>, gaps List<String>, aside List<Datum>, "
    "basis List<Source>, verdict Datum",
    "Worked": "entry Datum, result Datum",  # what a loop made of an entry
    "Judged": "entry Datum, isKept Boolean",
    # `period` is the measurement period, and `gaps` says why the Patient resource is lacking.
    "Subject": "now When, born When, female Boolean, isDead Boolean, died When, period When, gaps List<String>",
} | _CHART_FIELDS
_LEFT_ALONE = r"""//[^\n]*|/\*.*?\*/|'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*"|\b(?:library|include) \w+"""
_SHAPE = re.compile(rf"{_LEFT_ALONE}|(?<![\w.])(?P<name>{'|'.join(_FIELDS)})(?![\w.(])", re.DOTALL)
_FOLDER = files(__package__) / "library"


def spelled_out(cql: str) -> str:
    """Valid CQL, from CQL that uses the names of the tuple types."""
    return _SHAPE.sub(lambda found: f"/* {name} */ {_tuple(name)}" if (name := found["name"]) else found[0], cql)


@cache
def _tuple(name: str) -> str:
    return f"Tuple {{ {_SHAPE.sub(lambda found: _tuple(found['name']), _FIELDS[name])} }}"


@cache
def libraries() -> dict[str, str]:
    """The text of each library, by its name."""
    paths = sorted((each for each in _FOLDER.iterdir() if each.name.endswith(".cql")), key=lambda each: each.name)
    return {each.name.removesuffix(".cql"): spelled_out(each.read_text("utf-8")) for each in paths}
