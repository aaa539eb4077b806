"""Parses an expression to a tree. Nothing is ever passed to `eval`.

expression := filtered ("for each" name "in" filtered)?
filtered   := either ("where" either)*
either     := both ("or" both)*
both       := negated ("and" negated)*
negated    := "not" negated | timed (comparator timed | "is" "not"? atom)?
timed      := period ("not"? relation period)*
period     := sum ("to" sum)?
sum        := product (("+" | "-") product)*
product    := power (("*" | "/") power)*
power      := "-" power | atom ("." name)* ("^" power)?
atom       := "(" expression ")" | name | name "(" arguments ")" | number unit? | "[" quantities "]" | quoted text
"""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import lru_cache

COMPARATORS = ("<", "<=", ">", ">=", "=")
RELATIONS = ("during", "before", "after", "from", "until", "within")

_KEYWORDS = "|".join(("and", "or", "is", "not", "where", "for", "to", *RELATIONS))
_UNIT = r"""(?:[^\s(),<>=\[\]"]|\[[^\]\s]*\]|(?<=[/.])\([^()\s]*\))+(?:\ m[2²][^\s(),<>=\]]*)?"""
_NO_UNIT = rf"(?:{_KEYWORDS})\b|[\d.+*^-]|/[\s\d(]"
_TOKEN = re.compile(
    rf"""\s*(?:
        (?P<literal>\d*\.?\d+(?:\ (?=10[*^]\d){_UNIT}|\ ?(?!{_NO_UNIT}){_UNIT})?)
      | "(?P<quoted>[^"]*)"
      | (?P<sign><=|>=|=(?![=<>])|\.\.\.|[-<>(),+*/^.\[\]]|(?:and|or|not|is)(?![\w-]))
      | (?P<name>[A-Za-z][\w-]*)
      | (?P<other>\S+)
    )""",
    re.VERBOSE,
)
_HINTS = {"=": "Use `>=`, `<=`, `=` or `is`", "&": "Write `and`", "|": "Write `or`", "!": "Write `not`"}
_HINTS |= {"\u00d7": "Write `*`", "\u00f7": "Write `/`", "\u2212": "Write `-`", "\u2013": "Write `-`"}
_MAX_DEPTH, _MAX_TOKENS = 40, 2000


@dataclass(frozen=True)
class Word:
    """The name of a node, a parameter or an argument."""

    name: str


@dataclass(frozen=True)
class Constant:
    texts: tuple[str, ...]  # several for a threshold that is given in several units
    quoted: bool = False


@dataclass(frozen=True)
class Call:
    name: str
    arguments: tuple["Syntax", ...]


@dataclass(frozen=True)
class Operation:
    """The operator is as it is written: `+`, `and`, `not during`, `for each`, or `...` after an argument."""

    operator: str
    operands: tuple["Syntax", ...]


Syntax = Word | Constant | Call | Operation


@lru_cache(maxsize=4096)
def parse(text: str) -> Syntax:
    """Raises ValueError, with a likely fix."""
    parser = _Parser(text)
    tree = parser.expression()
    if parser.tokens:
        raise ValueError(f"'{parser.tokens[-1][1]}' is not expected here. Is an `and`, an `or` or a '(' lacking?")
    if _height(tree) > 2 * _MAX_DEPTH:
        raise ValueError("the expression is too long. Give its parts nodes of their own.")
    return tree


def parts(tree: Syntax) -> Iterator[Syntax]:
    """The tree, and all that is in it."""
    yield tree
    for each in _children(tree):
        yield from parts(each)


def _children(tree: Syntax) -> tuple[Syntax, ...]:
    return tree.arguments if isinstance(tree, Call) else tree.operands if isinstance(tree, Operation) else ()


def _height(tree: Syntax) -> int:
    level, height = [tree], 0
    while level:
        level, height = [child for each in level for child in _children(each)], height + 1
    return height


class _Parser:
    def __init__(self, text: str) -> None:
        text = text.replace("\u2264", "<=").replace("\u2265", ">=").strip()
        found = [(str(match.lastgroup), match[str(match.lastgroup)]) for match in _TOKEN.finditer(text)]
        if odd := next((text for kind, text in found if kind == "other"), None):
            hint = _HINTS.get(odd[0], "An expression has names, quantities, functions and operators")
            raise ValueError(f"'{odd[:30]}' has no meaning in an expression. {hint}.")
        if len(found) > _MAX_TOKENS:
            raise ValueError("the expression is too long. Give its parts nodes of their own.")
        self.tokens, self.depth = found[::-1], 0

    def expression(self) -> Syntax:
        tree = self._filtered()
        if not self._take("for"):
            return tree
        if self._take("each") and isinstance(name := self._atom(), Word) and self._take("in"):
            return Operation("for each", (tree, name, self._filtered()))
        raise ValueError("write a loop like `visit.age for each visit in visits`.")

    def _filtered(self) -> Syntax:
        return self._from_the_left(("where",), lambda: self._chain("or", lambda: self._chain("and", self._negated)))

    def _chain(self, operator: str, operand: Callable[[], Syntax]) -> Syntax:
        operands = [operand()]
        while self._take(operator):
            operands.append(operand())
        return Operation(operator, tuple(operands)) if len(operands) > 1 else operands[0]

    def _from_the_left(self, operators: tuple[str, ...], operand: Callable[[], Syntax]) -> Syntax:
        tree = operand()
        while operator := self._take(*operators):
            tree = Operation(operator, (tree, operand()))
        return tree

    def _nested(self, part: Callable[[], Syntax]) -> Syntax:
        self.depth += 1
        if self.depth > _MAX_DEPTH:
            raise ValueError("the expression is nested too deeply. Give its parts nodes of their own.")
        tree = part()
        self.depth -= 1
        return tree

    def _negated(self) -> Syntax:
        if self._take("not"):
            return Operation("not", (self._nested(self._negated),))
        tree = self._timed()
        if self._take("is"):
            negated = self._take("not")
            tree = Operation("is", (tree, self._atom()))
            return Operation("not", (tree,)) if negated else tree
        if operator := self._take(*COMPARATORS):
            tree = Operation(operator, (tree, self._timed()))
            if self._take(*COMPARATORS):
                raise ValueError("a comparison has two sides. Join two of them with `and`.")
        return tree

    def _timed(self) -> Syntax:
        return self._from_the_left((*RELATIONS, *(f"not {each}" for each in RELATIONS)), self._period)

    def _period(self) -> Syntax:
        tree = self._sum()
        return Operation("to", (tree, self._sum())) if self._take("to") else tree

    def _sum(self) -> Syntax:
        return self._from_the_left(("+", "-"), lambda: self._from_the_left(("*", "/"), self._power))

    def _power(self) -> Syntax:
        if self._take("-"):
            tree = self._nested(self._power)
            if isinstance(tree, Constant) and not tree.quoted and not tree.texts[0].startswith("-"):
                return Constant(tuple(f"-{each}" for each in tree.texts))
            return Operation("*", (Constant(("-1",)), tree))
        tree = self._atom()
        while self._take("."):
            if not self.tokens or self.tokens[-1][0] != "name":
                raise ValueError("a field's name is lacking after '.', as in `visit.start`.")
            tree = Operation(".", (tree, Word(self.tokens.pop()[1])))
        return Operation("^", (tree, self._nested(self._power))) if self._take("^") else tree

    def _atom(self) -> Syntax:
        if self._take("("):
            return self._closed([self._nested(self.expression)], ")")[0]
        if self._take("["):
            texts = [each.texts[0] if isinstance(each, Constant) else "" for each in self._arguments("]")]
            if not all(texts):
                raise ValueError("brackets hold one threshold in several units, as in [30 mg/g, 3 mg/mmol].")
            return Constant(tuple(texts))
        if not self.tokens:
            raise ValueError("the expression ends too soon. A name or a value is lacking at its end.")
        kind, text = self.tokens.pop()
        if kind == "sign":
            raise ValueError(f"a name or a value is lacking before '{text}'.")
        if kind != "name":
            return Constant((text,), kind == "quoted")
        if not self._take("("):
            return Word(text)
        return Call(text, () if self._take(")") else self._arguments(")"))

    def _arguments(self, closing: str) -> tuple[Syntax, ...]:
        arguments: list[Syntax] = []
        while not arguments or self._take(","):
            argument = self._nested(self.expression)
            arguments.append(Operation("...", (argument,)) if self._take("...") else argument)
        return self._closed(arguments, closing)

    def _closed(self, inner: list[Syntax], closing: str) -> tuple[Syntax, ...]:
        if not self._take(closing):
            raise ValueError(f"a '{closing}' is lacking.")
        return tuple(inner)

    def _take(self, *operators: str) -> str | None:
        """A word such as `during` is an operator only where one can stand, so a node may have it for a name."""
        for operator in operators:
            words = operator.split()
            if [text for kind, text in self.tokens[: -len(words) - 1 : -1] if kind in ("sign", "name")] == words:
                del self.tokens[-len(words) :]
                return operator
        return None
