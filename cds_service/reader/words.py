"""Text as words with offsets, each with a key that its spellings and inflections share."""

import re
import unicodedata
from functools import lru_cache

from cds_service.reader import sides
from cds_service.text.sentences import Word

TICKED, UNTICKED, NUMBER = "☑", "☐", "#"
_STANDS_FOR = {"ticked": TICKED, "unticked": UNTICKED, "leader": "-", "nil": "no"}


def vocabulary(words: str) -> frozenset[str]:
    return frozenset(words.split())


_WORD = re.compile(
    r"""
      (?P<ticked>   \[\s*[x✓✔√✗✘*]\s*\] | \(\s*[x✓✔]\s*\) | [☑☒✓✔✅■]
                  | (?<!\w)_+x_+(?!\w) | [●◉](?=\s*(?:yes|no)\b(?!\s+[a-z])) )
    | (?P<unticked> \[[\s_]*\] | \(\s*\) | [☐□] | ○(?=\s*(?:yes|no)\b(?!\s+[a-z]))
                  | (?:(?<=\byes\s)|(?<=\bno\s)|(?<=\byes)|(?<=\bno))
                    _{2,5}(?![_x]) | _{2,5}(?=\s*(?:yes|no)\s+_+x_) )
    | (?<![\w/]) (?: w/out | r/o'?d | [hrcwesy]/o
                  | s/[ps] | c/[wfb] | p/w | d/[tc] | f/u | o/e | n/a | b/l ) (?![\w/])
    | (?<![\w/]) (?: w/ | [-+]ve\b )
    | \d+ (?: \.\d+ | (?:,\d{3})+\b )?
    | (?P<nil>      (?<![\w.]) (?<!\d\s) ° (?=[^\W\d]{2}) )
    | [₀-₉]+
    | [^\W\d_₀-₉]+ (?: ['\u2019]{1,2} (?:s|t|ve|d|m|ll|re) \b )?
    | (?P<silent>   (?<=[^\W\d_]) [-\u2010\u2011] (?= (?:[ \t]*\r?\n\s*)? [^\W\d_] )
                  | [\u200b\ufeff] | (?<=[a-z])\(e?s\) )
    | (?P<leader>   \.{3,} | (?:\.\ ){2,}\. | \u2026 )
    | \S
    """,
    re.VERBOSE | re.IGNORECASE,
)

# Each ending with the least that must remain of the word. "-itis" and "-osis" name different diseases, so they stay.
_ENDINGS = (
    ("iness", 3), ("ness", 3), ("ation", 5), ("ating", 5), ("ated", 5), ("ion", 5), ("ive", 6), ("ing", 3),
    ("ful", 4), ("ied", 3), ("ed", 3), ("ia", 4), ("ic", 4), ("al", 6), ("y", 3), ("e", 3),
)  # fmt: skip
# Words whose stem would be another word's: "hives" is not HIV.
_WHOLE = vocabulary(
    """dressing hives hive alcoholic secondaries sleepy sleepiness weary winded panting tripped tired piles combative
    clubbing septic mets blinded shaky pale chilly chilled seizing homicide suicide aspiring smoky ppms mody
    osas cried happy appy stroked stroking shocked confusing forgetful forgetfulness hacked does sobbing blinding
    shocking murmured heroine bunny tally exhaust runs"""
)

_SAME_WORD = (
    "kidney renal", "liver hepatic", "heart cardiac", "lung pulmonary", "stomach gastric", "brain cerebral",
    "abdomen abdominal belly tummy abd abdo", "urine urinary", "bowel intestine intestinal", "spine spinal",
    "artery arterial", "vein venous", "ventricle ventricular", "atrium atrial", "aorta aortic", "pelvis pelvic",
    "ovary ovarian", "uterus uterine", "rectum rectal", "vagina vaginal", "colon colonic", "muscle muscular",
    "face facial", "eye ocular", "nose nasal", "vision visual", "skin cutaneous", "femur femoral",
    "esophagus esophageal", "foot feet", "tooth teeth", "calf calves", "stool feces fecal", "swelling swollen",
    "pain ache aching achy hurt hurting",
    "high elevated elevation raised increased", "low reduced decreased diminished",
    "cancer carcinoma malignancy adenocarcinoma", "fracture broken broke fx", "bleeding bled hemorrhage",
    "enlarged enlargement", "impaired impairment", "loss lost lose losing", "deficiency deficient", "disease dz",
    "infarct infarction", "transplant transplantation", "embolism embolus emboli", "thrombosis thromboses",
    "stenosis stenoses stenotic", "metastasis metastases metastatic mets", "allergy allergic", "tremor tremulous",
    "cannot can't cant unable couldn't",
)  # fmt: skip


def split(text: str) -> list[Word]:
    """Words, numbers, check boxes and marks. A hyphen inside a word counts as a space, and "°fever" is "no fever".

    A side in shorthand has the keys of its longhand: "RUE" is two words, with the keys of "right" and "arm".
    """
    shorthand = {pieces[0].start: pieces for pieces in sides.shorthand(text)}
    words: list[Word] = []
    for found in _WORD.finditer(text):
        if pieces := shorthand.get(found.start()):
            words += (Word(text[start:end].strip("()."), key(meaning), start, end) for start, end, meaning in pieces)
        elif found.lastgroup != "silent" and not (words and found.start() < words[-1].end):
            written = _STANDS_FOR.get(found.lastgroup or "", found[0])
            words.append(Word(written, key(written), found.start(), found.end()))
    return words


def plain(word: str) -> str:
    """In lower case, without accents or typographic apostrophes."""
    if not word.isascii():
        letters = unicodedata.normalize("NFKD", word.replace("\u2019", "'"))
        word = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return word.lower()


def without_digraphs(word: str) -> str:
    """The British "ae" and "oe" as the American "e": "haematuria", "dyspnoea"."""
    return re.sub(r"[ao]e(?=..|a)", "e", word)


@lru_cache(maxsize=50_000)
def key(word: str) -> str:
    """The same for "Haematuria" and "hematuria", "vomited" and "vomiting", "renal" and "kidneys"."""
    stem = _stem(plain(word))
    return _SAME.get(stem, stem)


def _stem(word: str) -> str:
    word = re.sub(r"'+s$", "", word)
    if len(word) <= 3 or word in _WHOLE:
        return word
    word = without_digraphs(word)
    word = re.sub(r"(?<=...)our", "or", word)
    word = re.sub(r"(?<=...[iy])s(?=ed|ing|ation)", "z", word)
    word = re.sub(r"(?<=..)ies$", "y", word)
    word = re.sub(r"(?<![sui])s$", "", word)
    word = re.sub(r"(?<=...)otic$", "osis", word)
    if word.endswith("philia"):  # is more than having the cells
        return word
    for ending, least in _ENDINGS:
        if word.endswith(ending) and len(word) - len(ending) >= least and not word.endswith("eed"):
            word = word.removesuffix(ending)
            break
    return re.sub(r"(?<=..)([bgmnprt])\1$", r"\1", word)


_SAME = {_stem(word): _stem(group.split()[0]) for group in _SAME_WORD for word in group.split()}


def keys(words: str) -> frozenset[str]:
    return frozenset(map(key, vocabulary(words)))


def for_matching(word: Word) -> str:
    """The word as the matcher is shown it. Every number is the same to it, so that it can judge none."""
    if word.text[0].isdigit():
        return NUMBER
    return _LONGHAND.get(word.key, "") if len(word.text) <= 3 and word.key in _LONGHAND else plain(word.text)[:40]


_LONGHAND = {
    key(word): word
    for word in ["left", "right", "bilateral", "arm", "leg", "upper", "middle", "lower", "quadrant", "lobe"]
}
