# SPDX-License-Identifier: GPL-3.0-or-later
"""The words, units and numbers in the cells of a profile's table."""

import re
import unicodedata
from dataclasses import dataclass
from typing import List, NamedTuple, Optional, Set

SECONDS = {"s": 1.0, "ms": 1e-3, "us": 1e-6, "ns": 1e-9, "ps": 1e-12}
_PREFIXES = {"": "", "m": "m", "milli": "m", "u": "u", "\u03bc": "u", "micro": "u", "n": "n",
             "nano": "n", "p": "p", "pico": "p"}
UNITS = {**{prefix + second: f"{short}s" for prefix, short in _PREFIXES.items()
            for second in ("s", "sec", "secs", "second", "seconds")},
         **dict.fromkeys(["db", "dbm", "dbc", "dbr", "dbw", "dbfs", "decibels"], "db"),
         **dict.fromkeys(["linear", "lin", "w", "mw"], "linear"),
         "hz": "hz", "khz": "khz", "deg": "deg", "rad": "rad"}

_LOOKALIKES = str.maketrans({
    **dict.fromkeys("\u00ad\u2010\u2011\u2012\u2013\u2014\u2212", "-"),
    **dict.fromkeys("\u200b\u200e\u200f\ufeff\x1a", ""),  # invisible
    **dict.fromkeys("\u00b9\u00b2\u00b3", "^"),  # a footnote's mark must not become a digit
    **dict.fromkeys(map(chr, range(0x2070, 0x207a)), "^"),
    "\uf02d": "-", "\uf06d": "\u03bc",  # Word's Symbol font
    "\u2019": "'"})

_NUMBER = re.compile(r"""\[? (?P<sign>[+-]?) \ ?  # 3GPP puts a provisional value in brackets
    (?P<digits> \d+ (?:[.,]\d*)? | [.,]\d+
      | [1-9]\d{0,2} (?P<group>[ '.,]) \d{3} (?:(?P=group)\d{3})* (?:(?!(?P=group))[.,]\d+)? )
    (?P<exponent> e[+-]?\d+ )? \]? \ ? (?P<unit> [^\W\d_]* )""", re.VERBOSE | re.IGNORECASE)
_ACCOUNTING_MINUS = re.compile(r"^\(([\d.,]+)\)$|^([\d.,]+)-$")
_MAYBE_THOUSANDS = re.compile(r"[1-9]\d{0,2}[.,]\d{3}")


def plain(text: str) -> str:
    """With one kind of minus, space, mu and line end."""
    text = unicodedata.normalize("NFKC", text.translate(_LOOKALIKES))
    return re.sub(r"\r\n?", "\n", text)


def words(text: str) -> List[str]:
    spaced = re.sub(r"(?<=[a-z]{2})(?=[A-Z])", " ", text.replace("dB", " db")).lower()
    joined = re.sub("(pico|nano|micro|milli|\u03bc)[ -]s", r"\1s", spaced)
    return re.findall(r"[^\W\d_]+", joined)


def units(title: str) -> Set[str]:
    """Not that of "(10 ns)", nor the s of "tap's" or of "?s", where a mu was lost."""
    bare = re.sub(r"(?i)((?<![a-z\d])\d+ ?|['?^\ufffd] ?)[pnu\u03bcm]?s(ec)?\b", " ", title)
    found = {UNITS[word] for word in words(bare) if word in UNITS}
    return found - {"s"} if len(found & set(SECONDS)) > 1 else found  # as in "Delay(s) in ns"


class Number(NamedTuple):
    text: str  # with no unit, and no separator that is surely of thousands
    unit: Optional[str]

    def is_doubtful(self) -> bool:
        return bool(_MAYBE_THOUSANDS.fullmatch(self.text))

    def decimal_mark(self) -> Set[str]:
        return set() if self.is_doubtful() else set(self.text) & set(".,")

    def value(self) -> float:
        return float(self.text.replace(",", "."))


def number(cell: str) -> Optional[Number]:
    match = _NUMBER.fullmatch(_ACCOUNTING_MINUS.sub(r"-\1\2", cell))
    if not match or match["unit"].lower() not in (*UNITS, ""):
        return None
    digits = match["digits"].replace(match["group"] or " ", "")
    return Number(match["sign"] + digits + (match["exponent"] or ""),
                  UNITS.get(match["unit"].lower()))


@dataclass(eq=False)
class Column:
    title: str
    cells: List[str]
    places: List[str]  # of each cell, such as "line 3"
    decimal_marks: Set[str]  # those that the whole table is seen to use

    def has(self, *wanted: str) -> bool:
        return not set(words(self.title)).isdisjoint(wanted)

    def refusal(self, row: int, cause: str) -> ValueError:
        return ValueError(f"{self.places[row]}: {self.title[:60] or 'a cell'} is "
                          f"{self.cells[row][:60]!r}; {cause}")

    def number(self, row: int) -> Number:
        found = number(self.cells[row])
        if not found:
            raise self.refusal(row, "it must be a number, as each row is one path")
        return found

    def values(self, usually_whole: bool = False) -> List[float]:
        """1.730 and 1,730 are each read two ways, so the other numbers must say which."""
        numbers = [self.number(row) for row in range(len(self.cells))]
        own_marks = {mark for one in numbers for mark in one.decimal_mark()}
        values, largest = [], 0.0
        for row, one in enumerate(numbers):
            value = one.value()
            if one.is_doubtful() and own_marks != {one.text[-4]}:
                mark, whole = one.text[-4], re.sub("[.,]", "", one.text)
                drops = largest > 10 * value
                looks_whole = drops or (usually_whole and one.unit in (None, "ns"))
                if looks_whole and self.decimal_marks == set(".,") - {mark}:
                    value = float(whole)
                elif drops or {mark} != (self.decimal_marks or (not looks_whole and {"."})):
                    raise self.refusal(row, f"that could be {whole} or a fraction, so write "
                                       f"{whole} or {one.text}0")
            elif one.text.isdecimal():
                largest = max(largest, value)
            values.append(value)
        return values
