# SPDX-License-Identifier: GPL-3.0-or-later
"""Works out the arithmetic in a flowgraph's fields, and runs none of its code."""

import ast
import contextlib
import math
import operator
import re
import warnings
from typing import Any, Callable, Dict, Optional

_LONGEST_TEXT, _LONGEST_LIST, _MOST_BITS = 2**16, 2**12, 2**10
_SI_POWERS = dict(zip("afpnumkMGTPE", (-18, -15, -12, -9, -6, -3, 3, 6, 9, 12, 15, 18)))


class Unknown(Exception):
    """The value takes more than arithmetic, or the expression is wrong."""


class LongList:
    """A list of which only the length is known, such as designed taps."""

    def __init__(self, length: int) -> None:
        self.length = length

    def __len__(self) -> int:
        return self.length


def low_pass_length(sample_rate: float, width: float, attenuation: float = 53) -> int:
    """As firdes has it. The default is that of its usual window, Hamming's."""
    return int(attenuation * sample_rate / (22 * width)) | 1


def _divide(one: Any, other: Any) -> Any:
    is_whole = isinstance(one, int) and isinstance(other, int) and one % other == 0
    return one // other if is_whole else one / other


def _multiply(one: Any, other: Any) -> Any:
    for items, count in ((one, other), (other, one)):
        if isinstance(items, list):
            length = len(items) * operator.index(count)
            return LongList(length) if length > _LONGEST_LIST else items * count
    return _of_numbers(operator.mul)(one, other)


def _add(one: Any, other: Any) -> Any:
    if not isinstance(one, list):
        return _of_numbers(operator.add)(one, other)
    length = len(one) + len(other)
    return LongList(length) if length > _LONGEST_LIST else [*one, *other]


def _of_numbers(function: Callable[..., Any], most: float = math.inf) -> Callable[..., Any]:
    def checked(*numbers: Any) -> Any:
        if not all(isinstance(one, (int, float, complex)) for one in numbers) or any(
                abs(one) > most for one in numbers[1:]):
            raise Unknown
        return function(*numbers)
    return checked


_OPERATORS: Dict[type, Callable[..., Any]] = {
    ast.Add: _add, ast.Sub: operator.sub, ast.Mult: _multiply, ast.Div: _divide,
    ast.FloorDiv: operator.floordiv, ast.Mod: _of_numbers(operator.mod),
    ast.Pow: _of_numbers(operator.pow, _MOST_BITS), ast.RShift: operator.rshift,
    ast.LShift: _of_numbers(operator.lshift, _MOST_BITS), ast.BitAnd: operator.and_,
    ast.BitOr: operator.or_, ast.USub: operator.neg, ast.UAdd: operator.pos,
    ast.Not: operator.not_}
_COMPARISONS: Dict[type, Callable[..., Any]] = {
    ast.Eq: operator.eq, ast.NotEq: operator.ne, ast.Lt: operator.lt, ast.LtE: operator.le,
    ast.Gt: operator.gt, ast.GtE: operator.ge, ast.Is: operator.is_, ast.IsNot: operator.is_not,
    ast.In: lambda one, many: one in many, ast.NotIn: lambda one, many: one not in many}
_MATH = re.compile(r"^(math|numpy|np|__import__\('math'\))\.")
_CONSTANTS = {"pi": math.pi, "e": math.e}
_FUNCTIONS: Dict[str, Callable[..., Any]] = {
    "int": int, "float": float, "bool": bool, "abs": abs, "min": min, "max": max, "len": len,
    **{name: getattr(math, name)
       for name in "ceil floor sqrt log log2 log10 exp sin cos tan gcd".split()},
    "round": _of_numbers(round, _MOST_BITS), "pow": _OPERATORS[ast.Pow],
    "ones": LongList, "zeros": LongList,
    "firdes.low_pass": lambda gain, rate, cutoff, width: LongList(low_pass_length(rate, width))}


def parse(text: str) -> ast.expr:
    """As GNU Radio Companion reads a field, where a number may end in an SI prefix."""
    text = text.strip()
    if text[-1:] in _SI_POWERS and re.fullmatch(r"-?[\d.]+", text[:-1]):
        text = f"{text[:-1]}e{_SI_POWERS[text[-1]]}"
    if len(text) > _LONGEST_TEXT:
        raise Unknown
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            return ast.parse(text, mode="eval").body
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        raise Unknown from None


class Scope:
    """Names whose values are worked out when they are first needed."""

    def __init__(self, texts: Dict[str, str], outer: Optional["Scope"] = None) -> None:
        """The texts use the names of `outer`, or with none, one another."""
        self._texts, self._outer = texts, outer or self
        self._values: Dict[str, Any] = {}

    def value(self, text: str) -> Any:
        return self.value_of(parse(text))

    def value_of(self, node: ast.expr) -> Any:
        try:
            found = self._evaluate(node)
        except (ArithmeticError, LookupError, TypeError, ValueError, RecursionError):
            raise Unknown from None
        if isinstance(found, int) and found.bit_length() > _MOST_BITS:
            raise Unknown
        return found

    def positive(self, text: str) -> Optional[float]:
        """None unless it is known to be a number above 0."""
        with contextlib.suppress(Unknown):
            found = self.value(text)
            if isinstance(found, (int, float)) and 1e-30 < found < 1e30:
                return float(found)
        return None

    def _named(self, name: str) -> Any:
        if name not in self._values:
            self._values[name] = Unknown  # which also ends a circle of variables
            self._values[name] = self._outer.value(self._texts[name])
        if self._values[name] is Unknown:
            raise Unknown
        return self._values[name]

    def _evaluate(self, node: ast.expr) -> Any:
        value = self.value_of
        if isinstance(node, ast.Constant):
            return node.value
        if isinstance(node, ast.Name):
            return self._named(node.id)
        if isinstance(node, (ast.List, ast.Tuple)):
            items = [value(one) for one in node.elts]
            # Lists or dicts within their like could make a comparison take for ever.
            is_flat = not any(isinstance(one, (list, dict)) for one in items)
            return items if is_flat else LongList(len(items))
        if isinstance(node, ast.Dict):
            table = {value(key): value(one) for key, one in zip(node.keys, node.values) if key}
            if not any(isinstance(one, dict) for one in table.values()):
                return table
        if isinstance(node, ast.UnaryOp):
            return _OPERATORS[type(node.op)](value(node.operand))
        if isinstance(node, ast.BinOp):
            return _OPERATORS[type(node.op)](value(node.left), value(node.right))
        if isinstance(node, ast.Compare):
            terms = [value(one) for one in (node.left, *node.comparators)]
            return all(_COMPARISONS[type(test)](one, other)
                       for test, one, other in zip(node.ops, terms, terms[1:]))
        if isinstance(node, ast.BoolOp):
            for term in node.values:
                if bool(found := value(term)) == isinstance(node.op, ast.Or):
                    break
            return found
        if isinstance(node, ast.IfExp):
            return value(node.body if value(node.test) else node.orelse)
        if isinstance(node, ast.Subscript):
            return value(node.value)[value(node.slice)]
        if isinstance(node, ast.Attribute):
            name = ast.unparse(node)
            if name in self._texts:
                return self._named(name)
            is_window = node.attr.startswith("WIN_")
            return node.attr if is_window else _CONSTANTS[_MATH.sub("", name)]
        if isinstance(node, ast.Call):
            name = _MATH.sub("", ast.unparse(node.func)).replace("filter.firdes", "firdes")
            return _FUNCTIONS[name](*map(value, node.args),
                                    **{str(one.arg): value(one.value) for one in node.keywords})
        raise Unknown
