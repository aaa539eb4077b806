"""Reads a sentence as rules: which words are the criterion, what meeting it means, and whether that is a diagnosis."""

import re
from dataclasses import replace
from typing import Literal

from cds_service.drafting.criteria.amounts import RUN_TOGETHER, blank, pattern
from cds_service.drafting.criteria.clauses import alternatives, changed, clause, joined
from cds_service.drafting.criteria.context import Context
from cds_service.drafting.criteria.instructions import is_instruction, is_procedure
from cds_service.drafting.criteria.measurements import criterion_limits
from cds_service.drafting.criteria.names import mentions
from cds_service.drafting.criteria.qualifiers import sex_in
from cds_service.drafting.criterion import Criterion, Measurement, Not, Rule, Unexpressed, Words

Role = Literal["diagnosis", "screening", "normal", "other"]

_DEFINES = pattern(
    r"^\W*(?:(?:the |a )?diagnosis of |(?:you|a person|patients?) (?:has|have) )?(?P<what>[^:]{2,90}?)"
    r"(?: (?:is|are|can be|may be|should be) (?:\w+ly )?"
    r"(?:defined|diagnosed|present|confirmed|established|made|suspected|classified|considered \w+)"
    r"(?: as| by| when| if| in| with|:)| requires| is when)(?!\w)"
)
_YOU_HAVE = pattern(
    r"^\W*(?:(?:you|a person|patients?) (?:has|have)|(?:.* )?diagnose(?: you with)?|confirm (?:the |a )?diagnosis of"
    r"|suspect"
    r"|consider) (?P<what>[^:,]{2,60}?) (?:if|when|in)\b"
)
_ADVICE = pattern(
    r"^\W*(?P<what>(?:screen|test|refer|offer|start|treat|repeat|measure)\b[^:,]*?"
    r"|[^:,]*\b(?:should|recommended)\b[^:,]*?) (?:if|when|in|for)\b"
)
_OPENING_IF = pattern(r"\W*(?:if|when|(?:in|for) (?:people|patients|those|adults) (?:with|who))\b.*,")
_PEOPLE_WITH = pattern(
    r"\W*(?:people|patients|adults|those|anyone) (?:with|who ha(?:ve|s)) (.+?) (?:should|must|needs? to|ought to)\b"
)
_ONLY_IN = pattern(
    r"\W*(?:in|for|during) ((?:wo)?men|(?:young )?children(?: and \w+)?|infants|newborns|adolescents|teen\w+"
    r"|pregnan\w+(?: women)?|older \w+),"
)
_CLOSING_IF = pattern(r" (if|when|unless) ")
_LABELLED = pattern(r"^\W*(?P<what>[^:]{2,60}):")
_CONCLUDES = pattern(
    r",? (?:(?:\w+ly|may|can|also) )?(?:means?|indicates?|suggests?|confirms?|defines?|establish(?:es)?|signals?|makes?"
    r"|(?<=may )be|rules? out|excludes?|is|are|has|have|should|puts?|raises?|requires?)\b"
    r"(?! (?:on|taking|being|receiving|present|(?:also )?(?:one|two|an? history|symptoms))\b)"
)
_OWN_VERB = pattern(r"\([^()]*\)|\b(?:and|or|who|that) (?:\w+ )?(?:is|are|has|have|puts?)\b")
_THEN = pattern(
    r", (?:then |(?=(?:the|a|an|another|you|your|they|it|this|he|she|repeat|refer|diagnose|test|offer|start|consider"
    r"|confirm)\b))"
)
_WRAPPING = pattern(
    r"^(?:.*\b(?:diagnos(?:e(?: you with)?|ed with|tic of|tic for|is of)|(?:has|have|having)(?! been)"
    r"|establish(?:es)?|considered(?: to be)?|classified as|defined as"
    r"|consistent with|sign of|indicates?|means?|suggests?|confirms?|defines?) )?"
    r"(?:(?:is|are|an?|the|that|then|called|diagnosis of) )*"
)
_STUDY = pattern(
    r"\b(?:stud(?:y|ies)|trials?|participants|cohort|prevalence|incidence|sensitivity|specificity|odds|hazard ratio"
    r"|CI|meta-analysis)\b|\bp ?[<=]"
)
_GOAL = pattern(r"\b(?:goals?|targets?(?![ -]organ)|aim\w*|keep|maintain\w*|treat(?:ed)? to)\b")
_SCREENING = pattern(r"\bscreen\w*|\b(?:be|get|getting|consider) (?:tested|testing|checked)|\btesting should|^test\b")
_NORMAL = pattern(
    r"(?<!than )(?<!above )(?<!not )(?<!high-)(?<!high )(?<!limit of )\b(?:normal|optimal|desirable|healthy)\b"
)
_LESSER = pattern(
    r"\b(?:risk|pre-?(?=diab|hyper)\w+|borderline|elevated|high.normal|impaired|warning|should|refer|repeat|again"
    r"|offer|start|treat|possible|not|no|unlikely|rules? out|excludes?|gestational|needed|control(?:led)?)\b"
)
_CRITERION_LIKE = pattern(
    r"\b(?:requires? confirmation|must be (?:confirmed|present|met|excluded|ruled out)|should be confirmed"
    r"|(?:is|are) required (?:for|to)|(?:is|are) (?:defined as|diagnosed (?:when|if))|diagnosis "
    r"(?:of [\w ]+ )?requires|criteri\w+ (?:is|are) met|(?:is|are) diagnostic|(?:than|most) \w+ of "
    r"(?:the following|these)|(?:confirms?|establish(?:es)?) (?:the|a) diagnosis|(?:above|below) the "
    r"(?:(?:upper|lower) limit|reference|normal))\b"
)
_APART = pattern(r";|,? (?:while|whereas)\b|,(?: and| but)?(?= )| and(?= )")


def statements(sentence: str, context: Context, conclusion: str = "") -> list[Rule | Unexpressed]:
    """All that a sentence lays down. `conclusion` stands in where the sentence draws none."""
    if re.search(RUN_TOGETHER, sentence) and mentions(sentence):
        return [Unexpressed(context.words(sentence), "It seems to have a range that has lost its dash.")]
    if not any(limit.comparator or not limit.is_time for limit in criterion_limits(sentence)):
        return _without_numbers(sentence, context)
    if is_procedure(sentence):
        return [Unexpressed(context.words(sentence), "It reads as an instruction, not as a criterion.")]
    if _STUDY.search(sentence) and not re.search(r"\b(?:defined|diagnos\w+|criteri\w+)\b", sentence):
        return [Unexpressed(context.words(sentence), "It reads as a figure from a study, not as a criterion.")]
    if len(criterion_limits(sentence)) > 2 and "," not in sentence and len(re.findall(r" [A-Z][a-z]", sentence)) > 3:
        return [Unexpressed(context.words(sentence), "It reads as a table that has lost its layout.")]
    if halves := _halves(sentence):
        return [
            *statements(halves[0], context, conclusion),
            *statements(halves[1], context.after(halves[0]), conclusion),
        ]
    if _is_passing_count(sentence):
        return []
    meaning, scope = division(sentence)
    criterion = _criterion(sentence, context, scope)
    if criterion is None or isinstance(criterion, Unexpressed):
        return [criterion or Unexpressed(context.words(sentence), "Its limit could not be read.")]
    if whom := _ONLY_IN.match(sentence):
        meaning = meaning.removeprefix(whom[0]).strip()
        criterion = _only_in(whom[1], criterion, context.words(sentence))
    role = role_of(meaning or conclusion, sentence, context.subject)
    if not (meaning or conclusion) and role == "diagnosis":
        role = "other"
    fallback = {"normal": "normal", "screening": "screening"}.get(
        role, "treatment goal" if _GOAL.search(sentence) else "stated limit"
    )
    return [Rule(meaning or conclusion or fallback, criterion, role)]


def _criterion(sentence: str, context: Context, scope: tuple[int, int]) -> Criterion | None:
    """The criterion in the scope, with any condition that opens or closes the sentence."""
    words = context.words(sentence)
    if (whom := _PEOPLE_WITH.match(sentence)) and not scope[0] and not criterion_limits(whom[0]):
        rest = clause(sentence, context, (whom.end(), scope[1]))
        if rest and (conditions := alternatives(whom[1], words)):
            return joined("all", [conditions, rest], words)
    context = context.after(sentence[: scope[0]], sentence[scope[1] :])
    opening, closing = _OPENING_IF.match(sentence[: scope[0]]), _CLOSING_IF.search(sentence, scope[1])
    scopes = [*([opening.span()] if opening else []), scope, *([(closing.end(), len(sentence))] if closing else [])]
    found = [each for span in scopes if (each := clause(sentence, context, span))]
    if closing and closing[1].lower() == "unless" and len(found) == len(scopes):
        found[-1] = Not(found[-1], words)
    return joined("all", found, words) if found else None


def _only_in(whom: str, criterion: Criterion, words: Words) -> Criterion:
    if whom.lower() in ("men", "women"):
        sex = sex_in(whom)
        return changed(
            criterion, lambda leaf: replace(leaf, sex=leaf.sex or sex) if isinstance(leaf, Measurement) else leaf
        )
    doubt = Unexpressed(words, f"The limit is only for some people ({whom}), which the draft does not check.")
    return joined("all", [criterion, doubt], words)


def _is_passing_count(sentence: str) -> bool:
    """As in "there is more than one type"."""
    found = criterion_limits(sentence)
    return all(
        each.start and each.amount.number.lower() == "one" and not each.amount.unit for each in found
    ) and not re.search(r"(?i)diagnos|criteri|defin|should", sentence)


def role_of(conclusion: str, sentence: str, subject: str) -> Role:
    if _GOAL.search(sentence):
        return "other"
    if _SCREENING.search(sentence) and not re.search("diagnos", sentence):
        return "screening"
    if is_instruction(sentence):
        return "other"
    if _NORMAL.search(conclusion or sentence):
        return "normal"
    lesser = _LESSER.search(conclusion)
    named = any(re.search(rf"(?<![\w-]){re.escape(each)}\b", conclusion, re.I) for each in subject.split(" and "))
    if lesser and not (named and (lesser[0].lower() == "impaired" or re.search(rf"(?i)\b{lesser[0]}\b", subject))):
        return "other"
    return "diagnosis"


def is_aside(conclusion: str, sentence: str) -> bool:
    """Whether a sentence beside a criterion gives a normal value or a goal."""
    return bool(_GOAL.search(sentence) or _NORMAL.search(conclusion or sentence))


def division(sentence: str) -> tuple[str, tuple[int, int]]:
    """What the sentence concludes, if anything, and the stretch of it that is the criterion."""
    found = criterion_limits(sentence)
    first, last = (found[0].start, found[-1].end) if found else (len(sentence), len(sentence))
    start = opening.end() if (opening := _OPENING_IF.match(sentence[:first])) else 0
    for form in (_DEFINES, _YOU_HAVE, _ADVICE, _LABELLED):
        head = form.match(sentence[start:first])
        if head and not (form is _LABELLED and mentions(head["what"]) and not _LESSER.search(head["what"])):
            return head["what"].strip(), (start + head.end(), len(sentence))
    if (
        found
        and (closing := _CLOSING_IF.search(sentence, found[0].end))
        and _CONCLUDES.search(sentence, found[0].end, closing.start())
    ):
        last = max(limit.end for limit in found if limit.end <= closing.start())
    masked = sentence
    for aside in _OWN_VERB.finditer(sentence, last):
        masked = blank(masked, *aside.span(), "_")
    conditional = re.match(r"\W*(?:if|when)\b", sentence, re.I)
    if tail := (conditional and _THEN.search(masked, last)) or _CONCLUDES.search(masked, last):
        said = _CLOSING_IF.split(sentence[tail.start() :].strip(" ,"))[0]
        return _WRAPPING.sub("", re.split(r", (?:depending|and should|which|an?)\b", said)[0], count=1), (
            0,
            tail.start(),
        )
    subject = re.match(r"\W*(?:an? |the )?([\w -]{3,40}?) (?:is|means) (?:an? |$)", sentence[:first], re.I)
    if (
        subject
        and not mentions(subject[1])
        and not re.search(r"(?i)\b(?:if|when|levels?|results?|values?|your|scores?|counts?)\b", subject[1])
    ):
        return subject[1], (subject.end(), len(sentence))
    return "", (0, len(sentence))


def _halves(sentence: str) -> tuple[str, str] | None:
    """Two statements in one sentence, each with its own limit and conclusion."""
    if len(found := criterion_limits(sentence)) < 2:
        return None
    for joint in _APART.finditer(sentence, found[0].end, found[-1].start):
        if any(limit.start < joint.end() <= limit.end for limit in found):
            continue
        left, right = sentence[: joint.start()], sentence[joint.end() :].strip()
        if division(left)[0] and division(right)[0]:
            return left, right
    return None


def _without_numbers(sentence: str, context: Context) -> list[Rule | Unexpressed]:
    """A definition by findings alone is a rule if it joins several. Else what sounds like a criterion is listed."""
    if not _CRITERION_LIKE.search(sentence):
        return []
    head = _DEFINES.match(sentence)
    if head and "confirmation" not in sentence and re.search(r"\b(?:and|or|plus)\b", sentence[head.end() :]):
        criterion = clause(sentence, context, (head.end(), len(sentence)))
        if criterion and not isinstance(criterion, Unexpressed):
            return [Rule(head["what"], criterion, role_of(head["what"], sentence, context.subject))]
    return [Unexpressed(context.words(sentence), "It sets a condition, but names no limit or finding to look for.")]
