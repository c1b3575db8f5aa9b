# SPDX-License-Identifier: GPL-3.0-or-later
"""cudsp-port: replaces the blocks of a GNU Radio Companion flowgraph by their twins."""

import argparse
import re
from pathlib import Path
from typing import Dict, List, Set

from ..common.command import Parser, run_tool
from ..common.staging import Staging
from . import remarks
from .choice import Choice
from .grc_file import FlowgraphFile
from .library import Library, imported_names
from .older_files import open_flowgraph


def lost_imports(graph: FlowgraphFile, library: Library, twins: Dict[str, str]) -> List[str]:
    """The lines that only replaced blocks supplied, of names that expressions use."""
    lost: Dict[str, str] = {}
    kept: Set[str] = set()
    used = set(re.findall(r"\w+", " ".join(graph.options.values())))
    for block in graph.blocks:
        if block.name in twins:
            lost.update(library.imports(block.key))
        if block.state == "enabled" and block.key == "import":
            kept |= imported_names(block.parameters.get("imports", "")).keys()
        elif block.state == "enabled" and block.key in library:
            kept |= library.imports(twins.get(block.name, block.key)).keys()
        for name, text in block.parameters.items():
            used.update(re.findall(r"\w+", "" if name == "comment" else text))
    return sorted({line for name, line in lost.items() if name in used and name not in kept})


def apply(graph: FlowgraphFile, library: Library, choice: Choice) -> Dict[str, List[str]]:
    """Edits the flowgraph, and says how."""
    replaced = [one for one in graph.blocks if one.name in choice.twins]
    for block in replaced:
        graph.set_key(block, choice.twins[block.name])
        graph.set_parameters(block, library.restated(block))
    for name, tap in choice.taps.items():
        graph.insert(graph.add_block("display_tap", "cudsp_display_tap", tap.parameters,
                                     before=choice.streams.blocks[name]), name)
    imports = lost_imports(graph, library, choice.twins)
    for line in imports:
        graph.add_block("import", "import", {"imports": line})
    return {"replaced": [f"{one.name}: {one.key} by {choice.twins[one.name]}"
                         for one in replaced],
            "displays with a Display Tap": list(choice.taps), "imports kept": imports}


def port(options: argparse.Namespace) -> None:
    library = Library()
    graph, updates, doubts = open_flowgraph(options.input, library)
    choice = Choice(graph, library, options.all, options.only, options.skip)
    sections = {"brought up to date": updates, **apply(graph, library, choice),
                "left": list(remarks.left_blocks(graph, library, choice)),
                "PCIe crossings": remarks.crossings(choice),
                "notes": [*doubts, *remarks.notes(graph, choice)]}
    with Staging([options.input]) as staging:
        if options.output:
            staging.create(options.output).write(graph.edited().encode())
        for title, lines in sections.items():
            if lines or title in ("replaced", "PCIe crossings"):
                staging.show("\n  ".join([f"{title}: {len(lines)}", *lines]))


def main() -> int:
    parser = Parser("cudsp-port", "Replaces the blocks of a flowgraph by their gr-cudsp twins\n"
                    "(GPU blocks with the same names and arguments), where that saves work or\n"
                    "PCIe crossings.")
    parser.add_argument("input", type=Path, metavar="IN.grc")
    parser.add_argument("output", type=Path, metavar="OUT.grc", nargs="?",
                        help="without it, the changes are only printed")
    wanted = parser.add_mutually_exclusive_group()
    wanted.add_argument("--all", action="store_true", help="replaces every block that it can")
    for group, flag, text in (
            (wanted, "--only", "replaces this block, or taps this display, and no other"),
            (parser, "--skip", "leaves this block or display as it is")):
        group.add_argument(flag, action="extend", type=lambda names: names.split(","),
                           default=[], metavar="NAME",
                           help=f"{text}; repeat it, or separate names with commas")
    return run_tool(parser, port)
