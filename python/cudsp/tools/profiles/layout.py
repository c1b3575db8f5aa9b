# SPDX-License-Identifier: GPL-3.0-or-later
"""Finds the table in a profile's text: its separator, its header and its rows."""

import csv
import io
import re
from bisect import bisect_right
from itertools import takewhile
from typing import Callable, Iterator, List, NamedTuple, Optional

from .cells import UNITS, Column, number, words

_MOST_LINES = 4096
_MOST_COLUMNS = 256
_MOST_TITLE_ROWS = 100
_MOST_HEADER_LINES = 6
# A spreadsheet's #DIV/0! or #N/A is a bad value, not a comment.
_COMMENT = re.compile(r"#(?!N/A$|[A-Z/0]+[!?]$)|%|//|(?i:notes?|source) ?\d* ?:")
_RULE = re.compile(r"[-=_:+|`\s]*")
# Where only spaces part the cells, "LOS path", "- 3" and "30 ns" are one cell each.
_SPACED_CELL = re.compile(r"[^\W\d]\S*(?: [^\W\d]\S*)*|(?:- (?=\d))?\S+(?: (?i:%s)(?!\S))?"
                          % "|".join(UNITS))
# And a title runs from a capital over plain words to its unit: "Power in [dB]".
_SPACED_TITLE = re.compile(r"(?:(?i:relative|normali[sz]ed|average) )?"
                           r"(?:[A-Z]\S*(?: [a-z#.]+(?!\S))*|\S+)(?: [(\[][^)\]]{0,40}[)\]])?")


class _Row(NamedTuple):
    place: str
    line: int
    text: str
    cells: List[str]

    def has_numbers(self) -> bool:
        return any(map(number, self.cells))

    def is_comment(self) -> bool:
        return bool(_COMMENT.match(self.cells[0]))


class _Layout(NamedTuple):
    titles: List[str]
    above: List[_Row]
    rows: List[_Row]
    separator: str

    def misfit(self) -> Optional[_Row]:
        """Spaces cannot mark an empty cell, so there a short row is unclear too."""
        least = len(self.titles) if self.separator == " " else 0
        return next((row for row in self.rows
                     if not least <= len(row.cells) <= len(self.titles)), None)


class Table(NamedTuple):
    columns: List[Column]
    after_gap: List[bool]  # whether a blank line, a comment or a header comes before each row
    remarks: List[str]  # the lines outside the table


def find(text: str, is_header: Callable[[List[str]], bool], default: List[str]) -> Table:
    """The table under the first header, or else one of bare numbers with `default` titles."""
    if len(re.findall(r"\w.*", text)) > _MOST_LINES:
        raise ValueError(f"it has over {_MOST_LINES} lines, too many for a profile")
    text = re.sub(r"(?m)^([-+.\d][^#\n\"]*) # .*", r"\1", text)  # a comment after a row
    readings = {separator: _split(text, separator) for separator in "\t;,| "}
    layouts = [layout for separator, rows in readings.items()
               if (layout := _headed(rows, separator, is_header)
                   or _headed(_transposed(rows), separator, is_header))]
    layouts = layouts or [layout for separator, rows in readings.items()
                          if (layout := _bare(rows, separator, default))]
    if not layouts:
        raise ValueError("no paths were found; it needs a header such as delay_ns,power_db "
                         "and a row of numbers for each path")
    layout = next((one for one in layouts if not one.misfit()), layouts[0])
    if len(layout.titles) > _MOST_COLUMNS:
        raise ValueError(f"it has over {_MOST_COLUMNS} columns, too many for a profile")
    if row := layout.misfit():
        raise ValueError(f"{row.place} has {len(row.cells)} cells, but there are "
                         f"{len(layout.titles)} columns; is the separator also in a number?")
    for row in layout.above:
        if len(row.cells) > 1 and all(map(number, row.cells)):
            raise ValueError(f"{row.place} has numbers above the header; keep one table")
    comments = [row for row in readings[layout.separator][len(layout.above) + 1:]
                if row.is_comment()]
    return Table(_columns(layout), _gaps(layout.rows),
                 [row.text for row in layout.above + comments])


def _split(text: str, separator: str) -> List[_Row]:
    """The rows that hold anything."""
    if separator == " ":
        found = [(index + 1, line.strip(), _SPACED_CELL.findall(line))
                 for index, line in enumerate(text.split("\n"))]
    else:
        reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
        found = [(reader.line_num, " ".join(cells).strip(), [cell.strip() for cell in cells])
                 for cells in reader]
    rows = []
    for line, whole, cells in found:
        if not _RULE.fullmatch(whole):
            while not cells[-1]:
                cells.pop()
            rows.append(_Row(f"line {line}", line, whole, cells))
    return rows


def _transposed(rows: List[_Row]) -> List[_Row]:
    """For a table with a column for each path."""
    lines = [row.cells for row in rows if len(row.cells) > 1 and not row.is_comment()]
    if len({len(cells) for cells in lines}) != 1 or len(lines[0]) < 3:
        return []
    return [_Row(f"column {index + 1}", index, "", list(cells))
            for index, cells in enumerate(zip(*lines))]


def _headed(rows: List[_Row], separator: str,
            is_header: Callable[[List[str]], bool]) -> Optional[_Layout]:
    content = [row for row in rows if not row.is_comment()]
    lines = [row.line for row in content]
    for index, header in enumerate(rows[:_MOST_TITLE_ROWS]):
        start = bisect_right(lines, header.line)
        wordy = list(takewhile(lambda row: not row.has_numbers(),
                               content[start:start + _MOST_HEADER_LINES]))
        start += len(wordy)
        if start == len(content) or len(wordy) == _MOST_HEADER_LINES:
            continue
        for titles in filter(is_header, _titles(header, wordy, content[start], separator)):
            repeats = [row.cells for row in (header, *wordy)]  # as after a page break
            body = [row for row in content[start:] if row.cells not in repeats]
            return _Layout(titles, rows[:index], _unmerged(body, len(titles)), separator)
    return None


def _titles(header: _Row, wordy: List[_Row], first: _Row,
            separator: str) -> Iterator[List[str]]:
    """The ways to read a header, with the `wordy` rows between it and the `first` path."""
    only_units = all(word in UNITS for row in wordy for word in words(" ".join(row.cells)))
    if separator != " " and len(wordy) <= 1 and only_units:
        below = [*(wordy[0].cells if wordy else []), *[""] * len(header.cells)]
        yield [f"{title} {unit}".strip() for title, unit in zip(header.cells, below)]

    # These are guesses, so they must give each cell a title. NumPy writes a header as a
    # comment, with any separator, and a table pasted from a document breaks titles over lines.
    if sum(number(cell) is not None for cell in first.cells) < 2:
        return
    for text in (header.text.lstrip("#% "), header.text):
        joined = " ".join([text, *(row.text for row in wordy)])
        splits = [re.split(r"[,;]", joined), re.split(r"\s\s+|\t", joined),
                  _SPACED_TITLE.findall(joined)] if separator == " " or not wordy else []
        if len(wordy) == 1 and only_units:
            splits.insert(0, [f"{title} {unit}" for title, unit
                              in zip(_SPACED_TITLE.findall(text), wordy[0].text.split())])
        yield from ([title.strip() for title in titles] for titles in splits
                    if len(titles) == len(first.cells))


def _bare(rows: List[_Row], separator: str, titles: List[str]) -> Optional[_Layout]:
    body = [row for row in rows if not row.is_comment()]
    if body and len(body[0].cells) == len(titles) and all(map(number, body[0].cells)):
        return _Layout(titles, rows[:rows.index(body[0])], body, separator)
    return None


def _unmerged(rows: List[_Row], width: int) -> List[_Row]:
    """3GPP merges a line of sight's tap number over two rows, so one pastes a cell short."""
    def ends_in_text(row: _Row, cells: int) -> bool:
        return len(row.cells) == cells > 2 and not number(row.cells[-1]) and all(
            map(number, row.cells[:-1]))

    return [row._replace(cells=["", *row.cells])
            if ends_in_text(row, width - 1) and ends_in_text(before, width) else row
            for before, row in zip([rows[0], *rows], rows)]


def _gaps(rows: List[_Row]) -> List[bool]:
    steps = [row.line - before.line for before, row in zip(rows, rows[1:])]
    usual = min(steps) if len(steps) > 1 else 1  # a file may be double-spaced
    return [False, *(step > usual for step in steps)]


def _columns(layout: _Layout) -> List[Column]:
    width = len(layout.titles)
    cells = [row.cells + [""] * (width - len(row.cells)) for row in layout.rows]
    marks = {mark for row in cells for one in map(number, row) if one
             for mark in one.decimal_mark()} or ({"."} if layout.separator == "," else set())
    places = [row.place for row in layout.rows]
    return [Column(" ".join(title.split()), list(column), places, marks)
            for title, column in zip(layout.titles, zip(*cells))]
