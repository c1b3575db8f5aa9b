# SPDX-License-Identifier: GPL-3.0-or-later
"""A power delay profile in a CSV file, as typed by hand or saved by a spreadsheet."""

import csv
import io
import math
import re
import unicodedata
from dataclasses import dataclass
from pathlib import Path
from typing import List, Optional, Tuple

SECONDS = {"s": 1.0, "ms": 1e-3, "us": 1e-6, "ns": 1e-9}
_UNIT_WORDS = {"sec": "s", "seconds": "s", "msec": "ms", "milliseconds": "ms", "\u03bcs": "us",
               "usec": "us", "microseconds": "us", "nsec": "ns", "nanoseconds": "ns"}
_DECIBEL_WORDS = {"db", "dbm", "dbc", "dbr"}
_LINEAR_WORDS = {"linear", "lin"}
_UNITS = {*SECONDS, *_UNIT_WORDS, *_DECIBEL_WORDS, *_LINEAR_WORDS}
_DELAY_WORDS = {"delay", "delays", "tau"}
_POWER_WORDS = {"power", "powers", "gain", "gains"}
_MOST_BYTES = 2**20
_MOST_TITLE_ROWS = 100
_NUMBER = re.compile(r"[+-]?(\d+[.,]?\d*|[.,]\d+)(e[+-]?\d+)?", re.IGNORECASE)
_MAYBE_THOUSANDS = re.compile(r"[+-]?[1-9]\d{0,2}[.,]\d{3}")


@dataclass
class _Row:
    line: int
    cells: List[str]

    def is_comment(self) -> bool:
        """A spreadsheet's #DIV/0! or #N/A is a bad value, not a comment."""
        return self.cells[0].startswith("#") and not re.fullmatch(r"#(N/A|[A-Z/0]+[!?])",
                                                                  self.cells[0])

    def has_numbers(self) -> bool:
        return any(map(_NUMBER.fullmatch, self.cells))


@dataclass
class _Table:
    titles: List[List[str]]  # the words of each column's title; none if there is no header
    rows: List[_Row]
    delay_column: int = 0
    power_column: int = 1


def read(path: Path, delay_unit: Optional[str] = None,
         delay_spread: Optional[float] = None) -> Tuple[List[float], List[float]]:
    """The paths' delays in seconds and powers in dB."""
    with open(path, "rb") as file:
        content = file.read(_MOST_BYTES + 1)
    try:
        if len(content) > _MOST_BYTES:
            raise ValueError("it is over 1 MiB, too large for a profile")
        table = _find_table(unicodedata.normalize("NFKC", content.decode("utf-8-sig")))
        _check_other_columns(table)
        delays, powers = _numbers(table)
        scale = _seconds_per_unit(table, delay_unit, delay_spread)
        return [delay * scale for delay in delays], _in_decibels(table, powers)
    except UnicodeDecodeError:
        raise ValueError(f"{path}: it is not UTF-8 text; save it as CSV UTF-8") from None
    except (ValueError, csv.Error) as error:
        raise ValueError(f"{path}: {error}") from None


def _words(title: str) -> List[str]:
    return re.findall(r"[^\W\d_]+", re.sub(r"(?<=[a-z]{2})(?=[A-Z])", " ", title).lower())


def _split(text: str, delimiter: str) -> List[_Row]:
    """The rows that hold anything."""
    reader = csv.reader(io.StringIO(text.replace("\u2212", "-"), newline=""),
                        delimiter=delimiter, skipinitialspace=True)
    rows = []
    for cells in reader:
        cells = [cell.strip() for cell in cells]
        while cells and not cells[-1]:
            cells.pop()
        if cells:
            rows.append(_Row(reader.line_num, cells))
    return rows


def _table_under(header: _Row, below: List[_Row]) -> Optional[_Table]:
    """None if `header` is not one. It may be a comment, as NumPy writes it."""
    titles = [_words(cell) for cell in header.cells]
    delays = [i for i, words in enumerate(titles) if _DELAY_WORDS.intersection(words)]
    powers = [i for i, words in enumerate(titles) if _POWER_WORDS.intersection(words)]
    if not delays or not powers or delays == powers:
        return None
    rows = [row for row in below if not row.is_comment() and row.cells != header.cells]
    if rows and not rows[0].has_numbers() and _UNITS >= set(_words(" ".join(rows[0].cells))):
        for words, unit in zip(titles, rows.pop(0).cells):
            words += _words(unit)
    if not rows or not rows[0].has_numbers():
        return None
    if len(delays) > 1 or len(powers) > 1:
        raise ValueError(f"line {header.line} names more than one delay or power column; keep "
                         "one of each")
    return _Table(titles, rows, delays[0], powers[0])


def _find_table(text: str) -> _Table:
    readings = [_split(text, delimiter) for delimiter in "\t;,"]
    for rows in readings:
        for index, row in enumerate(rows[:_MOST_TITLE_ROWS]):
            table = _table_under(row, rows[index + 1:])
            if table:
                return table
    for rows in readings:
        rows = [row for row in rows if not row.is_comment()]
        if rows and len(rows[0].cells) == 2 and all(map(_NUMBER.fullmatch, rows[0].cells)):
            return _Table([[], []], rows)
    raise ValueError("no paths were found; it needs a header such as delay_ns,power_db and a "
                     "row of numbers for each path")


def _check_other_columns(table: _Table) -> None:
    """Refuses what would change the channel if it were ignored."""
    for row in table.rows:
        if len(row.cells) > len(table.titles):
            raise ValueError(f"line {row.line} has {len(row.cells)} cells, but there are "
                             f"{len(table.titles)} columns; is a comma also the decimal mark?")
        if "los" in (cell.lower() for cell in row.cells):
            raise ValueError(f"line {row.line} is a line-of-sight part; add its power to the "
                             "first path and give --k-factor")
    for column, words in enumerate(table.titles):
        names = {cell for row in table.rows for cell in row.cells[column:column + 1] if cell}
        if words == ["profile"] and len(names) > 1:
            raise ValueError(f"it holds {len(names)} profiles; keep the rows of one")


def _numbers(table: _Table) -> Tuple[List[float], List[float]]:
    cells = []
    for row in table.rows:
        for name, column in (("delay", table.delay_column), ("power", table.power_column)):
            cell = row.cells[column] if column < len(row.cells) else ""
            if not _NUMBER.fullmatch(cell):
                raise ValueError(f"line {row.line}: the {name} is {cell!r}; it must be a plain "
                                 "number, with no unit or thousands separator")
            cells.append((row.line, cell))

    # 1,730 and 1.730 can each be read two ways, so the other numbers say which mark is in use.
    marks = {mark for _, cell in cells if not _MAYBE_THOUSANDS.fullmatch(cell)
             for mark in ".," if mark in cell} or {"."}
    for line, cell in cells:
        if _MAYBE_THOUSANDS.fullmatch(cell) and marks != {cell[-4]}:
            raise ValueError(f"line {line}: {cell} could be {cell[:-4]}{cell[-3:]} or a "
                             "fraction; save the numbers with no thousands separator")
    values = [float(cell.replace(",", ".")) for _, cell in cells]
    return values[0::2], values[1::2]


def _seconds_per_unit(table: _Table, given: Optional[str], spread: Optional[float]) -> float:
    words = [_UNIT_WORDS.get(word, word) for word in table.titles[table.delay_column]]
    titled = next((word for word in words if word in SECONDS), None)
    if titled and given and titled != given:
        raise ValueError(f"its delays are in {titled}, but --delay-unit is {given}")
    unit = titled or given
    if unit and spread is not None:
        raise ValueError(f"its delays are in {unit}, so --delay-spread does not apply")
    if unit:
        return SECONDS[unit]
    if spread is None:
        raise ValueError("its delays have no unit; name the column delay_ns, or give "
                         "--delay-unit, or --delay-spread if they are normalised")
    return spread


def _in_decibels(table: _Table, powers: List[float]) -> List[float]:
    words = set(table.titles[table.power_column])
    if words & _LINEAR_WORDS:
        if not words & {"power", "powers"}:
            raise ValueError("a linear gain could be an amplitude or a power; give power_db")
        for row, power in zip(table.rows, powers):
            if power <= 0:
                raise ValueError(f"line {row.line}: a linear power must be above 0")
        return [10 * math.log10(power) for power in powers]
    if not words & _DECIBEL_WORDS and min(powers) >= 0 and len(set(powers)) > 1:
        raise ValueError("its powers could be in dB or linear; name the column power_db or "
                         "power_linear")
    return powers
