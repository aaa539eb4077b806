"""Holds a drafted plan file against the criteria that were listed for its document. See drafting.py."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

import yaml

from cds_service.language.syntax import Call, Constant, Logic, Relation, Word, parse

NUMBER = re.compile(r"(?<![\d.])\d+(?:,\d{3})*(?:\.\d+)?")
SPELLED = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")
LEAVES = ("observations", "conditions", "procedures", "medications", "allergies", "orders", "evaluate")
REPEATING = ("corroborated", "persistent", "count", "days", "spanning")
SAME_UNIT = {"[in_i]": "in", "inches": "in", "mm[hg]": "mmhg", "years": "", "1": "", "ml/min/1.73m2": "ml/min"}


@dataclass(frozen=True)
class Limit:
    """One comparison that the plan makes."""

    of: str
    comparator: str
    number: float
    unit: str
    sex: str | None
    repeated: bool
    conjunction: object  # the two ends of a range share one

    def __str__(self) -> str:
        return f"{self.of} {self.comparator} {self.number:g} {self.unit} {self.sex or ''}".strip()


def unit_of(text: str) -> str:
    plain = re.sub(r"\{.*?\}|[\s_]+(?!i\])", "", text.lower().replace("²", "2").replace("{1.73_m2}", "1.73m2"))
    return SAME_UNIT.get(plain, plain)


def numbers(text: str) -> set[float]:
    found = {float(each.replace(",", "")) for each in NUMBER.findall(text)}
    return found | {float(SPELLED.index(word)) for word in re.findall("[a-z]+", text.lower()) if word in SPELLED}


class PlanFile:
    """What a plan's nodes ask of a patient. With `deciding`, only those that lead to its outcome, a step or a card."""

    def __init__(self, text: str, deciding: bool) -> None:
        self.data = yaml.load(text, yaml.BaseLoader)
        self.nodes, self.parameters = self.data.get("nodes", {}), self.data.get("parameters", {})
        self.limits: list[Limit] = []
        self.findings: set[str] = set()
        self.counts: set[str] = set()
        steps = self.data.get("pathway", {}).get("steps", {}).values()
        asked = [each.get(key) for each in (*steps, *self.data.get("cards", {}).values()) for key in ("ask", "when")]
        asked += [] if deciding else self._tops()
        for root in filter(None, (self.data.get("outcome"), *self.data.get("excludes", {}).values(), *asked)):
            self._walk(parse(root), None, False, None)

    def _tops(self) -> list[str]:
        used = {each for name in self.nodes for body in self.bodies(name) for each in self.inside(body, follow=False)}
        return [name for name in self.nodes if self.bodies(name) and Word(name) not in used]

    def bodies(self, name: str) -> list:
        node = self.nodes.get(name, {})
        body = node.get("aggregate") or node.get("compute") or {}
        return [parse(each) for each in (body.values() if isinstance(body, dict) else [body])]

    def constants(self, tree) -> list[str]:
        if isinstance(tree, Word) and tree.name in self.parameters:
            given = self.parameters[tree.name]
            return given if isinstance(given, list) else [given]
        return [tree.text] if isinstance(tree, Constant) else []

    def inside(self, tree, follow: bool = True) -> Iterator:
        yield tree
        children = [*getattr(tree, "arguments", ()), *getattr(tree, "operands", ())]
        children += [tree.left, tree.right] if isinstance(tree, Relation) else []
        children += self.bodies(tree.name) if follow and isinstance(tree, Word) else []
        for child in children:
            yield from self.inside(child, follow)

    def _reads(self, tree) -> str:
        """The value sets, note questions and calculators behind a term. Labels and node names decide nothing."""
        parts = []
        for each in self.inside(tree):
            node = self.nodes.get(each.name, {}) if isinstance(each, Word) else {}
            parts += [f"{'' if key == 'evaluate' else key + ':'}{node[key]}" for key in LEAVES if key in node]
            parts += [f"{each.name}()"] if isinstance(each, Call) else []
        return " ".join(dict.fromkeys(parts)).replace("-", " ").lower()

    def _sex(self, tree) -> str | None:
        if isinstance(tree, Word) and len(bodies := self.bodies(tree.name)) == 1:
            return self._sex(bodies[0])
        if isinstance(tree, Logic) and tree.operator == "not":
            return {"female": "male", "male": "female"}.get(self._sex(tree.operands[0]))
        return "female" if tree == Call("female", ()) else None

    def _walk(self, tree, sex, repeated, conjunction) -> None:
        match tree:
            case Word(name) if bodies := self.bodies(name):
                for body in bodies:
                    self._walk(body, sex, repeated, conjunction)
            case Word(name) if name in self.nodes:
                self.findings.add(self._reads(tree))
            case Relation("is", left, _):
                self._walk(left, sex, repeated, None)
            case Relation(comparator, left, right) if constants := self.constants(right):
                for text in constants:
                    number, unit = re.fullmatch(r"(-?[\d.]+) ?(.*)", text).groups()
                    facts = (self._reads(left), comparator, float(number), unit_of(unit))
                    self.limits.append(Limit(*facts, sex, repeated, conjunction))
                if any(isinstance(each, Relation) for each in self.inside(left)):
                    self._walk(left, sex, True, None)
            case Logic("and", operands):
                sex = next(filter(None, map(self._sex, operands)), sex)
                for each in operands:
                    self._walk(each, sex, repeated, conjunction or tree)
            case Logic(operator, operands):
                self.counts |= {f"1 of {len(operands)}"} if operator == "or" else set()
                for each in operands:
                    self._walk(each, sex, repeated, None)
            case Call(name, arguments):
                if name == "at_least":
                    self.counts.add(f"{self.constants(arguments[0])[0]} of {len(arguments) - 1}")
                for each in arguments:
                    self._walk(each, sex, repeated or name in REPEATING, None if name == "at_least" else conjunction)


def _stating(plan: PlanFile, label: str, names: dict[str, str]) -> list[list[Limit]]:
    """For each end of a listed threshold, the plan's comparisons that state it."""
    name, ends, unit, sex = re.fullmatch(r"(.+?)((?: [<>]=? [\d.]+)+) ?([^,]*)(?:, (\w+))?", label).groups()
    alike = [each for each in plan.limits if re.search(names[name], each.of) and each.unit == unit_of(unit)]
    wanted = [(comparator, float(number), sex) for comparator, number in re.findall(r"([<>]=?) ([\d.]+)", ends)]
    return [[each for each in alike if (each.comparator, each.number, each.sex) == end] for end in wanted]


def _is_whole(ends: list[list[Limit]]) -> bool:
    shared = set.intersection(*({each.conjunction for each in end} for end in ends))
    return bool(shared - {None} if len(ends) > 1 else shared)


def invented(plan: PlanFile, document: str) -> list[str]:
    """The numbers that are not in their node's passage, or whose quote has words that the document lacks."""
    known, found = set(re.findall(r"\w+", document.lower())), []
    for name, node in plan.nodes.items():
        stated = node.get("stated", {})
        passage = plan.data.get("passages", {}).get(stated.get("passage"), {}).get("text", stated.get("quote", ""))
        genuine = set(re.findall(r"\w+", stated.get("quote", "").lower())) <= known
        terms = [each for body in plan.bodies(name) for each in plan.inside(body, follow=False)]
        texts = [text for each in terms for text in plan.constants(each)] + [node.get("within", "")]
        used = {float(match[0]) for text in texts if (match := re.match(r"\d*\.?\d+", text))}
        given = numbers(passage) & numbers(document) if genuine else set()
        found += [f"{number:g} in {name}" for number in sorted(used - given)]
    ages = {float(each) for each in plan.data.get("ages", {}).values()}
    return found + [f"{number:g} in ages" for number in sorted(ages - numbers(document))]


def score(text: str, labels: dict, document: str, deciding: bool = False) -> dict:
    plan, names, allowed = PlanFile(text, deciding), labels.get("names", {}), labels.get("allowed", {})
    points = [f"{each['why']} {each.get('stated', {}).get('quote', '')}" for each in plan.data.get("open-points", [])]
    thresholds, findings = labels.get("thresholds", []), labels.get("findings", [])

    def mentions(pattern: str) -> bool:
        return any(re.search(pattern, point, re.IGNORECASE) for point in points)

    verdicts = {}  # a criterion -> whether it is in the plan, and whether an open point has it
    for label in thresholds:
        wanted = {float(each) for each in re.findall(r"[<>]=? ([\d.]+)", label)}
        verdicts[label] = _is_whole(_stating(plan, label, names)), any(wanted <= numbers(each) for each in points)
    single = [each for each in plan.findings if sum(bool(re.search(pattern, each)) for pattern in findings) == 1]
    for pattern in findings:
        verdicts[pattern] = any(re.search(pattern, each) for each in single), mentions(pattern)
    for label in labels.get("counts", []):
        least = int(label.split()[0])
        verdicts[label] = label in plan.counts, mentions(rf"\b({least}|{SPELLED[least]}) (or more|of)\b")
    for name in labels.get("repeats", []):
        repeated = any(each.repeated and re.search(names[name], each.of) for each in plan.limits)
        verdicts[f"{name}, repeated"] = repeated, mentions("repeat|confirm|second|consistent")

    listed = [*thresholds, *allowed.get("thresholds", [])]
    right = {str(each) for label in listed for end in _stating(plan, label, names) for each in end}
    patterns = [*findings, *allowed.get("findings", [])]
    extra = {str(each) for each in plan.limits if not re.search(rf"\b({'|'.join(REPEATING)})\(", each.of)} - right
    asked = {each for each in plan.findings if "observations:unexpressed" not in each}  # those are open points
    extra |= {each for each in asked if not any(re.search(pattern, each) for pattern in patterns)}
    return {
        "criteria": len(verdicts),
        "recovered": sum(found for found, _ in verdicts.values()),
        "thresholds": len(thresholds),
        "thresholds recovered": sum(verdicts[label][0] for label in thresholds),
        "only listed": [label for label, (found, told) in verdicts.items() if told and not found],
        "dropped": [label for label, (found, told) in verdicts.items() if not told and not found],
        "extra": sorted(extra),
        "invented": invented(plan, document),
        "open points": len(points),
    }
