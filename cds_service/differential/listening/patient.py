"""Whom a story is about: their age and sex, and whether "my son" is the patient or a relative."""

import re
from collections.abc import Iterable

from cds_service.reader import cues
from cds_service.reader.passages import Note
from cds_service.text.numbers import number_words

_FEMALE = "woman|female|girl|lady|daughter|wife|mother|mum|mom|sister|grandmother|grandma|granddaughter|girlfriend"
_MALE = "man|male|boy|gentleman|son|husband|father|dad|brother|grandfather|grandpa|grandson|boyfriend"
_CHILD = "baby|child|toddler|infant|kid"
_KIN = "|".join([*sorted(cues.RELATIVES - {"family", "contacts"}), _CHILD])
_NUMBERS = number_words(*range(1, 21))
_COUNT = rf"\d{{1,3}}(?:\.\d)?|{'|'.join(_NUMBERS)}"
_YEARS = {"y": 1, "m": 1 / 12, "w": 7 / 365.25, "d": 1 / 365.25}
_AGE = re.compile(
    rf"""(?<![\w./])(?P<count>{_COUNT}) (?P<half>[-\s]1/2|\s?½|[-\s]and[-\s]a[-\s]half)?
        (?: [-\s]* (?P<unit>years?|yrs?|months?|mos?|weeks?|wks?|days?)
            (?: (?:,?\s(?:and\s)?\d\d?[-\s]months?)? [-\s]* old | \sof\sage | (?=\s(?:wo)?man\b) ) \b
        | \s* (?:y/?o|y\.o\.?) (?:\s*[MF])? \b | (?<=\d) \s? (?-i:[MF]) \b )
      | (?:\b(?:aged|age:?)|\b(?:I\sam|I['\u2019]m|s?he\sis|s?he['\u2019]s))
        \s (?P<bare>\d{{1,3}}) (?=\s*(?:[.,;]|and\b|$))""",
    re.VERBOSE | re.IGNORECASE,
)
_SEX = re.compile(
    rf"\b(?:(?P<female>{_FEMALE})|{_MALE})\b|(?:(?<=[\do\s])|(?<=\b[RL]H))(?:(?P<f>(?-i:F))|(?-i:M))\b", re.IGNORECASE
)
_PHRASE_ENDS = re.compile(
    r"[;:]|\.\s|\b(?:with|who|whose|that|is|was|has|had|in|to|for|by|of|at|from|after|a|an|the|his|her|my|I)\b", re.I
)
_OPENER = re.compile(
    rf"\W*(?:(?:(?!I\b)[\w'\u2019,]+ ){{0,8}}?(?:my|our) (?:[\w-]+ ){{0,3}}?|the )?"
    rf"(?P<kin>{_KIN}|(?<=[rhk][- ])old(?= (?!\w* ?(?:{_KIN}|boy|girl)\b)))\b",
    re.IGNORECASE,
)
_INFORMANT = re.compile(
    rf"""(?:\b(?:per|according\sto|brought\s(?:in\s)?by|BIB|told)\s(?:(?:my|his|her|the)\s)?(?:{_KIN})\b)
      | \b(?:(?:my|his|her|the)\s)?(?:{_KIN})\s(?:(?:also|has|have)\s)?
        (?:says?|said|reports?|reported|states?|thinks?|tells\sme|notice[sd]|notes?|found|saw|describes?|mentions?
          |calls|called|calling|rang|brings?|brought)\b(?:\sthat\b)?""",
    re.VERBOSE | re.IGNORECASE,
)
_SUBJECTS = {"i": True, "i'm": True, "i've": True, "he": False, "she": False, "he's": False, "she's": False}


def without_informants(text: str) -> str:
    """ "Wife says he has chest pain" is said of the patient. Every other character keeps its place."""
    return _INFORMANT.sub(lambda found: " " * len(found[0]), text)


def spoken_for(note: Note, symptoms: Iterable[int]) -> str | None:
    """The relative with whom a story opens, if most of its symptoms (the places of words) are not the teller's."""
    opener, places = _OPENER.match(note.text), list(symptoms)
    if not opener or not places or note.words[min(places)].start < opener.end():
        return None
    if re.search(r"\bdied\b", note.text[: note.words[note.passages[0].words[-1]].end]):
        return None
    return opener["kin"] if 2 * sum(_is_the_tellers(note, i) for i in places) < len(places) else None


def as_the_patient(text: str, kin: str) -> str:
    """Every other character keeps its place."""
    return re.sub(
        rf"\b(?:(?:my|our) (?:[\w-]+ ){{0,3}}?)?{kin}\b",
        lambda found: "pt".rjust(len(found[0])),
        text,
        flags=re.IGNORECASE,
    )


def age_and_sex(text: str, kin: str | None) -> tuple[float | None, str | None, range]:
    """As the first sentence or two state them, with the characters that do."""
    opening = " ".join(re.split(r"(?<=[a-z]{3}[.!?])\s|\n", text, maxsplit=2)[:2])
    age = next((each for each in _AGE.finditer(opening) if _is_the_patients(opening, each, kin)), None)
    word = _SEX.fullmatch(kin) if kin else None
    word = word or (_SEX.search(_described(opening, age)) if age else _SEX.match(opening))
    if word and word[0].lower() in cues.RELATIVES and word[0] != kin:
        word = None
    sex = ("female" if word["female"] or word["f"] else "male") if word else None
    if not age:
        return None, sex, range(0)
    count = age["count"] or age["bare"]
    number = float(_NUMBERS.get(count.lower(), count)) + (0.5 if age["half"] else 0)
    years = number * _YEARS[(age["unit"] or "y")[0].lower()]
    return years if years <= 120 else None, sex, range(age.start(), age.end())


def _described(text: str, age: re.Match[str]) -> str:
    """The age, and the rest of its phrase: "58-year-old right-handed African-American woman"."""
    return age[0] + _PHRASE_ENDS.split(text[age.end() :], maxsplit=1)[0]


def _is_the_patients(text: str, age: re.Match[str], kin: str | None) -> bool:
    """Not "father died aged 50", "my 4-year-old has it too" or a temperature of "102 F"."""
    before = re.split(r"[.;]", text[: age.start()])[-1]
    if re.fullmatch(r"\d+ ?[MF]", age[0]) and re.search(r"\w", before):
        return False
    near = re.findall(r"[a-z]+", f"{before} {' '.join(text[age.end() :].split()[:1])}".lower())
    others = {word for word in near if word in cues.RELATIVES} - {(kin or "").lower()}
    return not others and not (kin is None and age.start() > 3 and near[-2:-1] == ["my"]) and "at" not in near[-2:]


def _is_the_tellers(note: Note, place: int) -> bool:
    before = range(place, note.passages[note.passage_of[place]].words.start - 1, -1)
    words = (note.words[i].text.lower().replace("\u2019", "'") for i in before)
    return next((_SUBJECTS[word] for word in words if word in _SUBJECTS), False)
