"""The small language of compute and aggregate nodes, parsed to a tree. Nothing is ever passed to `eval`.

either  := both ("or" both)*
both    := negated ("and" negated)*
negated := "not" negated | atom (("<" | "<=" | ">" | ">=" | "is") atom)?
atom    := "(" either ")" | name | name "(" either ("," either)* ")" | number unit? | quoted text
"""

import re
from collections.abc import Callable
from dataclasses import dataclass

_TOKEN = re.compile(
    r"""\s*(?:
        (?P<literal>-?\d*\.?\d+(?:\ ?(?!(?:and|or|is)\b)[^\s\d(),<>=.+*-][^\s(),<>=]*(?:\ m[2²][^\s(),<>=]*)?)?)
      | "(?P<quoted>[^"]*)"
      | (?P<sign><=|>=|[<>(),]|(?:and|or|not|is)(?![\w-]))
      | (?P<name>[A-Za-z][\w-]*)
      | (?P<other>\S+)
    )""",
    re.VERBOSE,
)
_RELATIONS = ("<", "<=", ">", ">=", "is")
_HINTS = {"=": "Use `>=`, `<=` or `is`", "&": "Write `and`", "|": "Write `or`", "!": "Write `not`"}
_MAX_DEPTH = 40


@dataclass(frozen=True)
class Word:
    """The name of a node or a parameter."""

    name: str


@dataclass(frozen=True)
class Constant:
    text: str


@dataclass(frozen=True)
class Call:
    name: str
    arguments: tuple["Syntax", ...]


@dataclass(frozen=True)
class Logic:
    operator: str  # and, or, not
    operands: tuple["Syntax", ...]


@dataclass(frozen=True)
class Relation:
    operator: str
    left: "Syntax"
    right: "Syntax"


Syntax = Word | Constant | Call | Logic | Relation


def parse(text: str) -> Syntax:
    """Raises ValueError, with a likely fix."""
    parser = _Parser(text)
    tree = parser.either()
    if parser.tokens:
        raise ValueError(f"'{parser.tokens[-1][1]}' is not expected here. Is an `and`, an `or` or a '(' lacking?")
    return tree


class _Parser:
    def __init__(self, text: str) -> None:
        text = text.replace("\u2264", "<=").replace("\u2265", ">=").strip()
        found = [(str(match.lastgroup), match[str(match.lastgroup)]) for match in _TOKEN.finditer(text)]
        if odd := next((text for kind, text in found if kind == "other"), None):
            hint = _HINTS.get(odd[0], "An expression has names, quantities, calculators, comparisons, and, or, not")
            raise ValueError(f"'{odd[:30]}' has no meaning in an expression. {hint}.")
        self.tokens, self.depth = found[::-1], 0

    def either(self) -> Syntax:
        return self._chain("or", lambda: self._chain("and", self._negated))

    def _chain(self, operator: str, operand: Callable[[], Syntax]) -> Syntax:
        operands = [operand()]
        while self._take(operator):
            operands.append(operand())
        return Logic(operator, tuple(operands)) if len(operands) > 1 else operands[0]

    def _negated(self) -> Syntax:
        self.depth += 1
        if self.depth > _MAX_DEPTH:
            raise ValueError("the expression is nested too deeply. Give its parts nodes of their own.")
        if self._take("not"):
            tree: Syntax = Logic("not", (self._negated(),))
        else:
            tree = self._atom()
            if operator := self._take(*_RELATIONS):
                tree = Relation(operator, tree, self._atom())
        self.depth -= 1
        return tree

    def _atom(self) -> Syntax:
        if self._take("("):
            return self._closed([self.either()])[0]
        if not self.tokens:
            raise ValueError("the expression ends too soon. A name or a value is lacking at its end.")
        kind, text = self.tokens.pop()
        if kind == "sign":
            raise ValueError(f"a name or a value is lacking before '{text}'.")
        if kind != "name":
            return Constant(text)
        if not self._take("("):
            return Word(text)
        if self._take(")"):
            return Call(text, ())
        arguments = [self.either()]
        while self._take(","):
            arguments.append(self.either())
        return Call(text, self._closed(arguments))

    def _closed(self, inner: list[Syntax]) -> tuple[Syntax, ...]:
        if not self._take(")"):
            raise ValueError("a ')' is lacking.")
        return tuple(inner)

    def _take(self, *signs: str) -> str | None:
        if self.tokens and self.tokens[-1][0] == "sign" and self.tokens[-1][1] in signs:
            return self.tokens.pop()[1]
        return None
