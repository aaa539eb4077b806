"""Names what a limit measures, from a list of common tests or from the words before it."""

import re
from dataclasses import dataclass

from cds_service.drafting.criteria.amounts import UNIT, pattern

_PER_VOLUME = r"(?:/|per ).*(?:l\b|lit|mm|cubic)"
_COMMON = {
    r"(?:h(?:a?emoglobin |b))?A1c|glyc(?:ated |osylated |o)ha?emoglobin": r"%|cent|mmol/mol",
    r"(?:albumin|protein)(?:-to-|[-/: ]| to )creatinine ratio|U?[AP]CR": r"g\b.*(?:g|mol)|gram.*gram",
    r"(?:estimated )?glomerular filtration rate|e?GFR|creatinine clearance": r"min",
    r"(?:albumin|protein) excretion(?: rate)?|AER|(?:albumin|protein)uria": r"g",
    r"(?:systolic|diastolic)(?: blood pressure| pressure| BP)?|blood pressure|[SD]?BP": r"hg|mercury",
    r"body[- ]mass index|BMI": r"kg/|kilograms per",
    r"waist(?: circumference| measurement| size|line)?|height": r"^(?:cm|centim|inch)",
    r"temperature|fever": r"[°º]|degree",
    r"(?:heart|pulse|respiratory) rate|pulse": r"min|bpm",
    r"(?:oxygen|transferrin) saturation|S[pa]O2|TSAT|ejection fraction|LVEF|ha?ematocrit|FEV1(?:/FVC)?": r"%|cent",
    r"T-score|Z-score": r"sd|standard",
    r"glucose|blood sugar|FPG|RPG|OGTT|PG|(?:non-)?[HL]DL(?:[- ]cholesterol|-C)?|cholesterol|triglycerides?"
    r"|creatinine|potassium|sodium|calcium|ha?emoglobin|Hb|ferritin|bilirubin|albumin|lactate|urea|BUN|uric acid|urate"
    r"|bicarbonate|TSH|ALT|AST|CRP|PSA|(?:platelet|neutrophil|white (?:blood )?cell)s?(?: count)?|WBC": _PER_VOLUME,
}
_MODIFIER = (
    r"(?:(?:non-?)?fasting|random|casual|plasma|serum|blood|venous|urine|urinary|total|ionized|corrected|absolute|mean"
    r"|[AH]BPM(?: daytime)?(?: average)?"
    r"|daytime|night-?time|ambulatory|home|office|clinic|post-?(?:load|prandial)|(?:\d+|one|two|three)[- ]?h(?:our|r)?)"
)
_MENTIONS = [
    (pattern(rf"(?<![\w-])(?:{_MODIFIER} )*(?:{names})(?![\w-])"), pattern(units)) for names, units in _COMMON.items()
]
_FILLER = pattern(
    r"(?:[\s:,=(*†‡]|\b(?:is|are|was|were|be|being|been|of|at|by|to|that|which|if|when|remains?|stays?|falls?|drops?"
    r"|rises"
    r"|measur(?:es|ing|ements?)|levels?|values?|results?|readings?|concentrations?|tests?|numbers?|range[sd]?|ranging"
    r"|from|in the"
    r"|must|should|does|do|has|have|still|consistently|persistently|usually|typically|both|either|with|an?|for"
    r"|lasting|lasts"
    r"|persist(?:s|ing)|present|shows?|containing|on average|threshold|cut-?off)\b)+$"
)
_BOUNDARY = pattern(
    r".*(?:[,;:(]|(?<![\w-])(?:an?|the|your|their|his|her|its|if|when|whose|who|with|and|or|but|as|is|are|has|have"
    r"|having|had"
    r"|by|that|than|then|for|on|at|requires?|includes?|means|shows?|plus|this|these|any|either|both)(?![\w-]))"
)
_VAGUE = pattern(
    r"(?:(?:laboratory|lab|blood|urine|second|first|repeat|normal|high|low|elevated|abnormal|healthy|sample|score|it"
    r"|they|you"
    r"|people|persons?|patients?|adults?|anyone|those|(?:wo)?men|(?:fe)?males?|in|diagnostic|defining|criteri\w+|goal"
    r"|target)\b\s*)*"
)
_CHANGE = pattern(r"\b(?:increase|rise|decrease|fall|drop|decline|reduction|change|loss|gain)s? (?:in|of)\b")
_TRAILING_CHANGE = pattern(
    r"\s*(?:levels? )?(?:increase|rise|decrease|fall|drop|decline|reduction|change)[sd]?(?: by| of|\s*$)"
)
_MOVES = {"fall": "fall", "fell": "fall", "drop": "drop", "rise": "rise", "rose": "rise"}
_MOVES |= {word: word for word in ("increase", "decrease", "decline")}
_MOVES_BY = pattern(rf" (?:ha(?:s|ve) )?({'|'.join(_MOVES)})(?:s|d|n|en|ped)? by\s*$")


@dataclass(frozen=True)
class Mention:
    start: int
    end: int
    name: str


def mentions(text: str, unit: str = "") -> list[Mention]:
    """The common measurements that the text names and that the unit could be for, in order."""
    found = [(match, units) for names, units in _MENTIONS for match in names.finditer(text)]
    longest = [
        Mention(*match.span(), match[0])
        for match, units in found
        if (not unit or units.search(unit))
        and not any(
            other.start() <= match.start() and match.end() <= other.end() and len(other[0]) > len(match[0])
            for other, _ in found
        )
    ]
    return sorted(longest, key=lambda mention: mention.start)


def name_before(text: str, unit: str) -> str | None:
    """The name that the text ends in, as "an A1C (HbA1c) level of" does."""
    text = re.sub(r"\([^()]*\)", "", text[-200:])
    if moved := _MOVES_BY.search(text):
        return f"{name_before(text[: moved.start()], unit) or 'level'} {_MOVES[moved[1].lower()]}"
    text = _FILLER.sub("", text)
    phrase = _BOUNDARY.sub("", text).strip()
    known = mentions(text, unit)
    if known and (change := _CHANGE.search(text[: known[-1].start])) and known[-1].start - change.end() < 6:
        return text[change.start() : known[-1].end]
    if known and _TRAILING_CHANGE.match(text, known[-1].end):
        return text[known[-1].start :]
    if known and (
        known[-1].end == len(text)
        or _VAGUE.fullmatch(phrase)
        or re.match(r" (?:in|during|on|after) ", text[known[-1].end :])
    ):
        return known[-1].name
    return None if _VAGUE.fullmatch(phrase) else " ".join(phrase.split()[-6:])


def name_after(text: str) -> str | None:
    """What is counted: the "spots" of "six or more spots on the skin"."""
    stop = pattern(
        r"[,;:.(]|\s\d|[<>≤≥]|\s(?:or|and|in|on|with|that|which|over|larger|greater|more|at|is|are|for|during|within"
        r"|measuring)\b|$"
    )
    text = re.sub(r"^\s*(?:of (?:the )?)?", "", text)
    end = stop.search(" " + text)
    return (text[: max(end.start() - 1, 0)].strip() if end else "") or None


def other_names(name: str, text: str) -> tuple[str, ...]:
    """The abbreviation of a name, or the name of an abbreviation, where the text gives one in brackets."""
    if short := re.search(rf"{re.escape(name)} \(([A-Za-z][\w-]{{1,7}})\)", text, re.I):
        return (short[1],) if sum(map(str.isupper, short[1])) > 1 else ()
    spelt = re.search(rf"(?: \(|, or ){re.escape(name)}\b", text) if not name.islower() else None
    long = name_before(text[: spelt.start()], "") if spelt else None
    return (long,) if long and long != name else ()


def unit_in(label: str) -> str:
    """The unit that a heading gives for what is under it: "GFR (mL/min)"."""
    found = pattern(rf"(?:[(\[,]|\bin )\s?({UNIT})\s?(?:[)\]]|$)").search(label)
    return found[1] if found else ""
