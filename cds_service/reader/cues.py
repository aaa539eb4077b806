"""Words that bear on whether a finding is asserted. They are hints to the model, which decides what they govern."""

from collections.abc import Sequence

_KIN = """mother mom mum mommy father dad parent parents sister sisters brother brothers sibling siblings son sons
    daughter daughters aunt aunts uncle uncles cousin cousins niece nephew grandmother grandfather grandparent
    grandparents grandma grandpa grandson granddaughter grandchild grandchildren twin family familial relative
    relatives maternal paternal wife husband spouse partner boyfriend girlfriend fiance fiancee friend friends roommate
    flatmate housemate neighbor neighbour coworker coworkers colleague colleagues classmate classmates children kids
    stepfather stepmother donor caregiver carer contacts mgm mgf pgm pgf"""

_CUES = {
    "negation": """no not never without none nor neither nil non denies denied deny denying negative absent absence
        free lack lacks lacked lacking cannot unable nothing unremarkable false refutes refuted n""",
    "exclusion": "rule rules ruled ruling exclude excludes excluded excluding exclusion disproved dismissed discounted",
    "hedge": """possible possibly probable probably likely unlikely suspect suspected suspicion suspicious questionable
        question query presumed presumptive presumably concern concerning concerned worrisome suggest suggests
        suggestive suggesting suggested may might could perhaps maybe equivocal indeterminate unclear uncertain unsure
        inconclusive differential versus whether consider considered considering doubt doubtful apparent
        provisional unconfirmed pending ?""",
    "condition": """if should unless would will case return call seek watch monitor monitoring precautions warned
        warning advised instructed counseled counselled educated education discussed discussion explained risk risks
        prevent prevention preventing prophylaxis prophylactic avoid screen screening screened surveillance vaccine
        vaccination vaccinated immunization future eventual eventually planned planning anticipated leaflet handout""",
    "relative": _KIN,
    "past": """history past previous previously prior former formerly remote ago old childhood ex earlier once
        youth teenager adolescence infancy""",
    "over": """resolved resolution cleared recovered recovery remission healed cured subsided settled gone stopped quit
        ceased discontinued outgrew outgrown disappeared abated longer anymore eradicated""",
    "correction": """error erroneous erroneously mistake mistaken mistakenly wrong wrongly incorrect incorrectly
        correction misdiagnosis misdiagnosed mislabeled retracted overturned artifact artefact spurious delabeled
        delabelled disprove disproves""",
    "confirmation": """confirmed confirms confirming established proven proved positive admits admitted endorses
        disclosed""",
    "turn": "but however although though except yet apart aside whereas while nevertheless besides despite ;",
    "assertion": """reports reported endorsed complains complaining complained presents presented presenting
        yes diagnosed known shows showed revealed reveals demonstrates demonstrated
        developed ongoing persistent persists continues still y""",
    "change": """change changes changed improvement improved improving worsening worse worsened increase decrease
        progression relief better""",
    "patient": "patient patient's he she herself himself i",
    "ticked": "☑",
    "unticked": "☐",
}
_KIND = {word: number for number, words in enumerate(_CUES.values(), start=1) for word in words.split()}
_NAMES = ("", *_CUES)
KINDS = len(_NAMES)
RELATIVES = frozenset(_KIN.split())

_LONGHAND = {
    "h/o": "history of", "hx": "history", "r/o": "rule out", "s/p": "status post", "c/o": "complains of",
    "w/o": "without", "w/": "with", "e/o": "evidence of", "s/o": "suggestive of", "c/w": "consistent with",
    "c/f": "concern for", "d/t": "due to", "f/u": "follow up", "s/s": "signs", "b/l": "bilateral", "pt": "patient",
    "nill": "nil", "neg": "negative", "-ve": "negative", "pos": "positive", "+ve": "positive", "dx": "diagnosis",
    "sx": "symptoms", "ddx": "differential", "fh": "family history", "fhx": "family history", "fmh": "family history",
    "fam": "family", "fmhx": "family history",
    "pmh": "past medical history", "pmhx": "past medical history", "ppx": "prophylaxis",
    "psh": "past surgical history", "pshx": "past surgical history", "hpi": "present illness", "vs": "versus",
    "bib": "brought in by", "p/w": "presents with", "c/b": "complicated by", "ø": "no",
    "ros": "review of systems", "poss": "possible", "prob": "probable", "prev": "previous", "rtc": "return",
    "hpc": "present illness", "pc": "presenting complaint", "imp": "impression", "o/e": "on examination",
    "sh": "social history", "shx": "social history", "dh": "medications", "dhx": "medications", "assoc": "associated",
    "inb": "if not better", "w/out": "without", "r/o'd": "ruled out", "r/od": "ruled out",
    "yrs": "years", "yr": "year", "wks": "weeks", "mos": "months",
    "can't": "cannot", "won't": "will not",
    "\u2013": "-", "\u2014": "-", "\u2212": "-", "•": "-", "▪": "-", "●": "-", "\u201c": '"', "\u201d": '"',
}  # fmt: skip


def longhand(word: str) -> Sequence[str]:
    """A lower-case word with its shorthand or contraction written out."""
    if word in _LONGHAND:
        return _LONGHAND[word].split()
    if word.endswith("n't"):
        return word.removesuffix("n't"), "not"
    if word.endswith("'s") and word.removesuffix("'s") in RELATIVES:
        return word.removesuffix("'s"), "'s"
    return (word,)


def kind(word: str) -> int:
    """The number of the kind of cue that a lower-case word is; 0 for none."""
    return _KIND.get(word, 0)


def is_cue(word: str, *kinds: str) -> bool:
    return any(_NAMES[kind(part)] in kinds for part in longhand(word.lower()))
