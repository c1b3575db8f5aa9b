#!/usr/bin/python3
# SPDX-License-Identifier: GPL-3.0-or-later
"""Ports each .grc file below a folder, in memory, and counts those wholly on the GPU.

    PYTHONPATH=build/python scripts/survey_ports.py FOLDER

A flowgraph counts if it states 1 MS/s or more, does work at its full rate, and has a twin for
each block that does. The full rate is a half or more of the fastest stream's. It is wholly on
the GPU if all those blocks are, and no display takes a full-rate stream off the GPU.
None of a flowgraph's code is run.
"""

import argparse
import tempfile
from collections import Counter
from pathlib import Path
from typing import List, Tuple

from gnuradio.cudsp.tools.port.choice import Choice, does_work
from gnuradio.cudsp.tools.port.cli import apply
from gnuradio.cudsp.tools.port.library import TWINS, Library
from gnuradio.cudsp.tools.port.older_files import open_flowgraph
from gnuradio.cudsp.tools.port.streams import is_display

LEAST_RATE = 1e6


def ported(path: Path, library: Library) -> Tuple[Choice, str]:
    graph = open_flowgraph(path, library).graph
    choice = Choice(graph, library)
    apply(graph, library, choice)
    return choice, graph.edited()


def verdict(choice: Choice) -> Tuple[str, List[str]]:
    """And the blocks that keep it off the GPU, with their reasons."""
    streams, rates = choice.streams, choice.rates
    top = max((rate.value for stream, rate in rates.of.items()
               if stream.block in rates.stated and rate.is_sure), default=0)
    if top < LEAST_RATE:
        return "states less than 1 MS/s", []
    full = {name: block for name, block in streams.blocks.items()
            if rates.fastest([name]) >= top / 2}
    if any(block.key not in TWINS and streams.inputs[name] and streams.outputs[name]
           for name, block in full.items()):
        return "has a full-rate block with no twin", []
    working = [name for name, block in full.items()
               if block.key in TWINS and does_work(block.key)]
    if not working:
        return "does no work at the full rate", []
    missed = [name for name in working if name not in choice.on_card]
    missed += [name for name, block in full.items()
               if is_display(block) and name not in choice.taps
               and any(one.block in choice.on_card for one in streams.inputs[name])]
    return ("partly on the GPU, or not" if missed else "wholly on the GPU",
            [f"{name}: {choice.left[name]}" for name in missed])


def survey(folder: Path, again: Path) -> None:
    library = Library()
    counts: "Counter[str]" = Counter()
    for path in sorted(folder.rglob("*.grc")):
        try:
            choice, text = ported(path, library)
        except ValueError as error:
            counts["refused"] += 1
            print(error)
            continue
        again.write_bytes(text.encode())
        kind, reasons = verdict(choice)
        counts[kind] += 1
        if ported(again, library)[1] != text:
            counts["changed by a second port"] += 1
            reasons.append("a second port changes it")
        if reasons:
            print(path.relative_to(folder), *reasons, sep="\n  ")
    print(*(f"{count:5} {kind}" for kind, count in counts.most_common()), sep="\n")
    whole = counts["wholly on the GPU"]
    if whole:
        print(f"{whole / (whole + counts['partly on the GPU, or not']):.1%} of those that "
              "count are wholly on the GPU")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__,
                                     formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folder", type=Path)
    with tempfile.TemporaryDirectory() as scratch:
        survey(parser.parse_args().folder, Path(scratch) / "again.grc")
