# SPDX-License-Identifier: GPL-3.0-or-later
"""Refuses a table whose rows are not all paths of one profile."""

from typing import Dict, List

from .cells import SECONDS, UNITS, Column, units, words
from .fading_columns import LINE_OF_SIGHT, kinds

_INDEX = {"tap", "taps", "path", "paths", "cluster", "index", "number", "no", "nr", "id", "k",
          "n", "i"}
_TOTALS = {"total", "totals", "sum", "mean", "average", "avg", "median", "rms", "std", "max",
           "maximum", "min", "minimum", "overall", "noise"}
_OF_TOTALS = {"grand", "delay", "power", "spread", "ds", "excess", "floor", "ns", "db"}
# A column so titled has one value for a whole profile.
_OF_A_PROFILE = {"profile", "model", "channel", "scenario", "environment", "snapshot", "link",
                 "tx", "rx", "antenna", "enabled", "enable", "active", "state", "speed",
                 "velocity", "shift"}
_BESIDE_THOSE = {"name", "id", "index", "no", "type", "km", "h", "kmh", "m", "s", "hz",
                 "frequency", "freq"}
# A column so titled tells the snapshots of a channel that moves apart.
_OF_A_SNAPSHOT = {"time", "times", "t", "timestamp", "stamp", "datetime", "date", "epoch",
                  "frame", "subframe", "slot", "step", "timestep", "sweep", "run", "trial",
                  "drop", "realization", "realisation", "measurement"}
_BESIDE_A_SNAPSHOT = {*(name for name, unit in UNITS.items() if unit in SECONDS), *_INDEX,
                      "idx", "num", "utc", "unix", "gps", "elapsed", "sim", "simulation",
                      "snapshot", "sample", "in", "min", "minutes"}
_SECOND_PROFILE = "a second profile starts there, so keep the rows of one"


def is_index(column: Column) -> bool:
    """Whether it counts the paths. A title of K alone could also be a K factor."""
    counts = [int(cell) for cell in column.cells if cell.isdecimal() and len(cell) < 9]
    return (set(words(column.title)) <= _INDEX and counts[:1] in ([0], [1])
            and counts[0] + 1 in counts)


def _check_one_snapshot(column: Column) -> None:
    title, cells = set(words(column.title)), [*filter(None, column.cells)]
    if not (title & _OF_A_SNAPSHOT and title <= _OF_A_SNAPSHOT | _BESIDE_A_SNAPSHOT):
        return
    # A short time that differs on every row is the path's own time of arrival.
    is_arrival = units(column.title) & {"us", "ns", "ps"} and len({*cells}) == len(column.cells)
    if len({*cells}) > 1 and not is_arrival:
        raise ValueError(f"by its column {column.title!r} it holds {len({*cells})} snapshots; "
                         "keep the rows of one, or replay them all from a path file")


def check_labels(columns: List[Column], leading: List[Column]) -> None:
    """`leading` are the columns before the delays, where a row's label stands."""
    for column in columns:
        counts = is_index(column)
        for row, cell in enumerate(column.cells):
            said = set(words(cell))
            is_footer = column in leading and column.cells[0] != cell == column.cells[-1]
            is_total = said & _TOTALS and (said <= _TOTALS | _OF_TOTALS or is_footer)
            if is_total or (counts and cell.isalpha() and cell.lower() != "los"):
                raise column.refusal(row, "that row is not a path, so remove it")

        _check_one_snapshot(column)
        title = set(words(column.title))
        if title & _OF_A_PROFILE and title <= _OF_A_PROFILE | _BESIDE_THOSE:
            names = {cell for cell in column.cells if cell}
            if len(names) > 1 and not kinds(column):
                raise ValueError(f"by its column {column.title!r} it holds {len(names)} "
                                 "profiles; keep the rows of one")


def check_one_profile(delay: Column, delays: List[float], after_gap: List[bool],
                      columns: List[Column], marked: Dict[int, str]) -> None:
    """Standards list paths slightly out of order, but a new profile starts again."""
    rows = [row for row in range(len(delays)) if marked.get(row) != LINE_OF_SIGHT]
    first = delays[0] if delays[0] == min(delays) else None
    for before, row in zip(rows, rows[1:]):
        returns = delays[row] == first != delays[before] and row != rows[-1]
        if returns or (after_gap[row] and delays[row] <= delays[before] / 2):
            raise delay.refusal(row, _SECOND_PROFILE)

    for column in list(filter(is_index, columns))[:1]:
        cells = column.cells
        for row in range(1, len(cells)):
            if cells[row] == cells[0] != cells[row - 1] and cells[row - 1]:
                raise column.refusal(row, _SECOND_PROFILE)
        if not cells[-1] and delays[-1] not in delays[:-1]:
            raise column.refusal(-1, "number that row, or remove it if it is not a path")
