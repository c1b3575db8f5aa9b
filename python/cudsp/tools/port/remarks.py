# SPDX-License-Identifier: GPL-3.0-or-later
"""What cudsp-port says of the blocks that it leaves, and of the flowgraph."""

from collections import Counter
from typing import Dict, Iterator, List, Tuple

from .choice import SOFT_DECODER, Choice
from .grc_file import Block, FlowgraphFile
from .library import TWINS, Library
from .rates import with_prefix
from .streams import is_radio

_OTHER_SAMPLES = ("analog_noise_source_x", "channels_channel_model", "channels_fading_model",
                  "channels_selective_fading_model")
_BETTER_DISPLAYS = {"qtgui_freq_sink_x": "Spectrum Sink",
                    "qtgui_waterfall_sink_x": "Waterfall Sink"}
_WITHOUT_LOOP = {"digital_costas_loop_cc": "Carrier Recovery",
                 **dict.fromkeys(("digital_symbol_sync_xx", "digital_pfb_clock_sync_xxx",
                                  "digital_clock_recovery_mm_xx"), "Timing Recovery")}
_FEW_DRAWN = 0.01


def _why_no_twin(block: Block, library: Library) -> str:
    if is_radio(block):
        return "it is a radio, whose driver runs on the host"
    if block.key in ("pad_source", "pad_sink"):
        return "it is a pad: whether its stream crosses PCIe depends on what it is connected to"
    if block.key == "epy_block":
        return "it is a Python block; on cudsp.sync_block it could run on the GPU too"
    if block.key.startswith("cudsp_"):
        return "it is a gr-cudsp block that runs on the CPU"
    if block.key in _WITHOUT_LOOP:
        return ("a feedback loop has no twin; for complex PSK, "
                f"{_WITHOUT_LOOP[block.key]} (cudsp) does its job on the GPU")
    if block.key in library:
        return f"{block.key} has no twin"
    return (f"{block.key} has no twin, and is not installed; if it is a hierarchical block, "
            "port its own .grc file")


def _crossing_readers(choice: Choice) -> Iterator[Tuple[str, List[str], float]]:
    on_card = choice.on_card | choice.taps.keys()
    for stream, readers in choice.streams.readers.items():
        across = [one.block for one in readers
                  if (one.block in on_card) != (stream.block in on_card)]
        if across:
            yield stream.block, across, choice.rates.of[stream].value


def crossings(choice: Choice) -> List[str]:
    """A stream crosses once for all its readers. The fastest come first."""
    found = sorted(_crossing_readers(choice), key=lambda one: -one[2])
    lines = Counter(f"{writer} -> {', '.join(readers)}"
                    + (f": {with_prefix(rate)}" if writer in choice.rates.stated else "")
                    for writer, readers, rate in found)
    return [line + f" (each of {count} streams)" * (count > 1) for line, count in lines.items()]


def left_blocks(graph: FlowgraphFile, library: Library, choice: Choice) -> Iterator[str]:
    """Each that has a twin, and each other one that a stream crosses PCIe for."""
    borders = {name for writer, readers, _ in _crossing_readers(choice)
               for name in (writer, *readers)} - {*choice.on_card, *choice.twins, *choice.taps}
    for block in graph.blocks:
        if block.name in borders or block.key in TWINS and block.name in choice.left:
            yield f"{block.name}: {choice.left.get(block.name) or _why_no_twin(block, library)}"


def notes(graph: FlowgraphFile, choice: Choice) -> Iterator[str]:
    if graph.options.get("output_language") == "cpp":
        yield "gr-cudsp has no C++ output; set Output Language to Python, and port again"
    if graph.options.get("generate_options") == "wx_gui":
        yield "GNU Radio 3.10 has no WX GUI; put QT GUI blocks in their place, and port again"
    if graph.options.get("max_nouts", "0").strip() not in ("", "0"):
        yield "Max Number of Output keeps the calls small, and a GPU needs large ones"
    first_with_seed: Dict[Tuple[str, str], str] = {}
    for block in graph.blocks:
        tap = choice.taps.get(block.name)
        if tap and block.key in _BETTER_DISPLAYS and tap.share_drawn < _FEW_DRAWN:
            yield (f"{block.name} draws only {100 * tap.share_drawn:.2g}% of its samples, as "
                   f"in stock; {_BETTER_DISPLAYS[block.key]} (cudsp) averages them all, and so "
                   "shows weak and short signals")
        if block.name not in choice.twins:
            continue
        if block.key == SOFT_DECODER:
            yield (f"{block.name} will give log-likelihood ratios for its own Noise Power, "
                   "whose size may differ from stock's")
        if block.key in _OTHER_SAMPLES:
            yield f"{block.name} will make different random samples from the stock block"
            seed = block.parameters.get("seed", "").strip()
            first = first_with_seed.setdefault((block.key, seed), block.name)
            if seed and first != block.name:
                yield (f"{first} and {block.name} have the same seed, so the same random "
                       "samples, as in stock; clear their Seed fields to make them differ")
        for field in ("minoutbuf", "maxoutbuf"):
            if block.parameters.get(field, "0").strip() not in ("", "0"):
                yield f"{block.name} sets a buffer size ({field}); its twin does best with none"
