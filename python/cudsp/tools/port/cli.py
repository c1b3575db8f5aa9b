# SPDX-License-Identifier: GPL-3.0-or-later
"""cudsp-port: replaces the blocks of a GNU Radio Companion flowgraph by their twins."""

import argparse
import re
from collections import defaultdict
from pathlib import Path
from typing import Dict, Iterator, List, Set, Tuple

from ..common.command import Parser, run_tool
from ..common.staging import Staging
from .grc_file import Block, FlowgraphFile
from .library import HEAVY, TWINS, Library

Edges = List[Tuple[str, str]]
_OTHER_SAMPLES = ("analog_noise_source_x", "channels_channel_model", "channels_fading_model",
                  "channels_selective_fading_model")
# Sources and sinks that run on the CPU. Their twins feed a GPU faster than stock's do.
_ON_HOST = ("cudsp_radio_", "cudsp_file_", "cudsp_udp_")


def is_on_card(block: Block) -> bool:
    return (block.key.startswith("cudsp_") and not block.key.startswith(_ON_HOST)
            and block.parameters.get("device", "").strip("'\"") != "cpu")


def islands(seeds: Set[str], land: Set[str], edges: Edges) -> Set[str]:
    """All of `land` that streams join to the seeds."""
    neighbours = defaultdict(list)
    for one, other in edges:
        neighbours[one].append(other)
        neighbours[other].append(one)
    reached, waiting = set(seeds), list(seeds)
    while waiting:
        fresh = {*neighbours[waiting.pop()]} & land - reached
        reached |= fresh
        waiting += fresh
    return reached


def reasons_to_leave(graph: FlowgraphFile, library: Library, edges: Edges,
                     wants_all: bool) -> Dict[str, str]:
    """For each block that has a twin, by name; empty if there is none."""
    connections = defaultdict(list)
    for one in graph.connections:
        connections[one.source].append(one)
        connections[one.sink].append(one)
    is_cpp = graph.options.get("output_language") == "cpp"
    reasons = {one.name: "the output language is C++" if is_cpp
               else f"it is {one.state}" if one.state != "enabled"
               else library.obstacle(one, connections[one.name]) or ""
               for one in graph.blocks if one.key in TWINS}
    possible = {name for name, reason in reasons.items() if not reason}
    heavy = {one.name for one in graph.blocks if one.key in HEAVY} & possible
    ends = {one.name for one in graph.blocks if TWINS.get(one.key, "").startswith(_ON_HOST)}
    seeds = {one.name for one in graph.blocks if is_on_card(one)} | (heavy - ends)
    on_card = islands(seeds, possible - ends, edges)
    beside = {name for edge in edges if on_card.intersection(edge) for name in edge}
    for name in () if wants_all else possible - on_card - heavy - (ends & beside):
        reasons[name] = "it is cheap, and no neighbour is on the card"
    return reasons


def lost_imports(graph: FlowgraphFile, library: Library, twins: Dict[str, str]) -> List[str]:
    """The lines that only replaced blocks supplied, of names that expressions use."""
    lost: Dict[str, str] = {}
    kept: Set[str] = set()
    used = set(re.findall(r"\w+", " ".join(graph.options.values())))
    for block in graph.blocks:
        if block.name in twins:
            lost.update(library.imports(block.key))
        if block.state == "enabled" and block.key in library:
            kept |= library.imports(twins.get(block.name, block.key)).keys()
        for name, text in block.parameters.items():
            used.update(re.findall(r"\w+", "" if name == "comment" else text))
    return sorted({line for name, line in lost.items() if name in used and name not in kept})


def notes(graph: FlowgraphFile, library: Library, twins: Dict[str, str],
          streaming: Set[str]) -> Iterator[str]:
    if graph.options.get("output_language") == "cpp":
        yield "gr-cudsp has no C++ output; set Output Language to Python, and port again"
    if graph.options.get("generate_options", "").startswith("hb"):
        yield "this is a hierarchical block: whether its pads cross the bus depends on its use"
    if graph.options.get("max_nouts", "0").strip() not in ("", "0"):
        yield "Max Number of Output keeps the calls small, and a GPU needs large ones"
    first_with_seed: Dict[Tuple[str, str], str] = {}
    for block in graph.blocks:
        if block.key == "epy_block" and block.name in streaming:
            yield (f"{block.name} is a Python block; on cudsp.sync_block it could run on the "
                   "card too")
        elif block.name in streaming and block.key not in library:
            yield (f"{block.name} is a hierarchical block, or of another module; if it has a "
                   ".grc file, port that too")
        if block.name not in twins:
            continue
        if block.key in _OTHER_SAMPLES:
            yield f"{block.name} will make other random samples than stock's"
            seed = block.parameters.get("seed", "").strip()
            first = first_with_seed.setdefault((block.key, seed), block.name)
            if seed and first != block.name:
                yield (f"{first} and {block.name} have the same seed, so the same random "
                       "samples, as in stock; clear their Seed fields to part them")
        for field in ("minoutbuf", "maxoutbuf"):
            if block.parameters.get(field, "0").strip() not in ("", "0"):
                yield f"{block.name} sets a buffer size ({field}); its twin does best with none"


def port(options: argparse.Namespace) -> None:
    graph, library = FlowgraphFile(options.input), Library()
    edges = list(graph.stream_edges())
    reasons = reasons_to_leave(graph, library, edges, options.all)
    twins = {one.name: library.twin_of(one)
             for one in graph.blocks if reasons.get(one.name) == ""}
    imports = lost_imports(graph, library, twins)
    for block in graph.blocks:
        if block.name in twins:
            graph.replace(block, twins[block.name], library.unstated(block))
    graph.add_imports(imports)

    on_card = {*(name for name, twin in twins.items() if not twin.startswith(_ON_HOST)),
               *(one.name for one in graph.blocks if is_on_card(one))}
    crossings = [(one, other) for one, other in edges if (one in on_card) != (other in on_card)]
    borders = {name for edge in crossings for name in edge} - on_card - {*twins}
    sections = {
        "replaced": [f"{one.name}: {one.key} by {twins[one.name]}" for one in graph.blocks
                     if one.name in twins],
        "imports kept": imports,
        "left": [f"{one.name}: {reasons.get(one.name) or one.key + ' has no twin'}"
                 for one in graph.blocks if reasons.get(one.name) or one.name in borders],
        "crossings of the bus": [f"{one} -> {other}" for one, other in crossings],
        "notes": list(notes(graph, library, twins, {name for edge in edges for name in edge}))}
    with Staging([options.input]) as staging:
        if options.output:
            staging.create(options.output).write(graph.edited())
        for title, lines in sections.items():
            if lines or title in ("replaced", "crossings of the bus"):
                print(f"{title}: {len(lines)}", *lines, sep="\n  ", file=staging.console)


def main() -> int:
    parser = Parser("cudsp-port", "Replaces the blocks of a flowgraph by their gr-cudsp twins, "
                    "where that saves work or crossings of the bus.")
    parser.add_argument("input", type=Path, metavar="IN.grc")
    parser.add_argument("output", type=Path, metavar="OUT.grc", nargs="?",
                        help="without it, the changes are only printed")
    parser.add_argument("--all", action="store_true", help="replaces every block that it can")
    return run_tool(parser, port)
