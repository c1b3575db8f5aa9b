# SPDX-License-Identifier: GPL-3.0-or-later
"""Opens a flowgraph, and brings one from GNU Radio 3.7 or 3.8 up to date."""

import ast
import contextlib
import io
import re
from pathlib import Path
from typing import Dict, List, NamedTuple

import yaml

from .expressions import Scope, Unknown, parse
from .grc_file import Block, FlowgraphFile
from .library import Library

_MOST_BYTES = 2**24

# Blocks that have only changed their ids, and perhaps the ids of fields.
_NEW_KEYS = {
    "fractional_resampler_xx": "mmse_resampler_xx",
    "fractional_interpolator_xx": "mmse_interpolator_xx",
    "rational_resampler_base_xxx": "rational_resampler_xxx",
    **{f"blocks_{name}": f"network_{name}" for name in ("socket_pdu", "tuntap_pdu")},
    **{f"blocks_{name}": f"pdu_{name}" for name in (
        "pdu_to_tagged_stream", "tagged_stream_to_pdu", "random_pdu", "pdu_filter", "pdu_set",
        "pdu_remove")}}
_NEW_NAMES = {
    r"(?<![\w.])(filter\.|gr\.)?firdes\.(?=WIN_[A-Z])": "window.",
    r"(?<![\w.])(filter\.)?firdes\.window\(": "window.build(",
    r"(?<![\w.])gr\.firdes\.": "firdes.",
    r"(?<![\w.])gr\.(?=GR_([A-Z]+_WAVE|GAUSSIAN|UNIFORM|LAPLACIAN|IMPULSE)\b)": "analog.",
    r"(?<![\w.])Qt\.(?=(Horizontal|Vertical)$)": "QtCore.Qt.",
    r"(?<![\w.])xrange\(": "range("}
_QUOTED = re.compile(r"""("(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*')""")
_TEXT_TYPES = ("string", "file_open", "file_save", "_multiline", "_multiline_python_external")
# Their fields hold text or whole programs, and they have no descriptor that would say so.
_TEXT_BLOCKS = ("epy_block", "epy_module", "virtual_sink", "virtual_source")


class Opened(NamedTuple):
    graph: FlowgraphFile
    updates: List[str]
    doubts: List[str]


def _from_xml(data: bytes) -> str:
    from gnuradio.grc.converter.flow_graph import from_xml
    from gnuradio.grc.core.io.yaml import dump
    if b"<!DOCTYPE" in data:
        raise ValueError("it has a DOCTYPE, which GNU Radio Companion never writes")
    try:
        # The converter's own dump() breaks the line of every field named nconnections.
        return str(dump(from_xml(io.BytesIO(data)), indent=2))
    except (AttributeError, LookupError, StopIteration, SyntaxError, TypeError, ValueError):
        raise ValueError("it is XML, but GNU Radio Companion's converter finds no whole "
                         "flowgraph in it") from None


def _with_new_names(text: str) -> str:
    pieces = _QUOTED.split(text)
    for pattern, replacement in _NEW_NAMES.items():
        pieces[::2] = [re.sub(pattern, replacement, one) for one in pieces[::2]]
    return "".join(pieces)


def _whole_divisions(text: str, variables: Scope, must_be_whole: bool,
                     doubts: List[str]) -> str:
    """Python 2's / gave whole numbers of whole numbers, and many fields need them."""
    with contextlib.suppress(Unknown, RecursionError):
        tree = parse(text)
        is_changed = False
        for node in ast.walk(tree):
            with contextlib.suppress(Unknown):
                if not (isinstance(node, ast.BinOp) and isinstance(node.op, ast.Div)
                        and isinstance(variables.value_of(node.left), int)
                        and isinstance(variables.value_of(node.right), int)):
                    continue
                if must_be_whole or isinstance(variables.value_of(node), int):
                    node.op, is_changed = ast.FloorDiv(), True
                else:
                    doubts.append(ast.unparse(node))
        return ast.unparse(tree) if is_changed else text
    return text


def _update(opened: Opened, block: Block, library: Library, is_xml: bool) -> None:
    key = block.key
    if key not in library and _NEW_KEYS.get(key, "") in library:
        key = _NEW_KEYS[key]
        opened.graph.set_key(block, key)
        opened.updates.append(f"{block.name}: {block.key} is now {key}")
    if key in _TEXT_BLOCKS:
        return
    types = {one["id"]: one.get("dtype") for one in library.fields(key)}
    if block.parameters.get("type") in ("str", "string"):
        types["value"] = "string"
    changed: Dict[str, str] = {}
    for name, old in block.parameters.items():
        # In a later file, GRC has already put a menu's default in place of an old choice.
        if (name in ("alias", "comment", "label") or types.get(name) in _TEXT_TYPES
                or types.get(name) == "enum" and not is_xml):
            continue
        text = _with_new_names(old)
        doubts: List[str] = []
        if is_xml and "/" in text:
            text = _whole_divisions(text, opened.graph.variables, types.get(name) == "int",
                                    doubts)
        opened.doubts.extend(f"{block.name} has {one}, which GNU Radio 3.7 rounded down and "
                             "3.10 does not" for one in doubts if block.state == "enabled")
        if text != old:
            changed[name] = text
            opened.updates.append(f"{block.name}: {name} is now {text[:60]!r}")
    opened.graph.set_parameters(block, changed)


def _open(data: bytes, library: Library) -> Opened:
    if len(data) > _MOST_BYTES:
        raise ValueError(f"it is larger than {_MOST_BYTES} bytes")
    text = data.decode()
    is_xml = text.lstrip("\ufeff \t\r\n").startswith("<")
    text = _from_xml(text.lstrip("\ufeff \t\r\n").encode()) if is_xml else text
    opened = Opened(FlowgraphFile(text),
                    ["converted from the XML of GNU Radio 3.7"] if is_xml else [], [])
    for block in opened.graph.blocks:
        _update(opened, block, library, is_xml)
    edited = opened.graph.edited()
    return opened if edited == text else opened._replace(graph=FlowgraphFile(edited))


def open_flowgraph(path: Path, library: Library) -> Opened:
    with open(path, "rb") as file:
        data = file.read(_MOST_BYTES + 1)
    try:
        return _open(data, library)
    except (ValueError, yaml.YAMLError, RecursionError) as error:
        raise ValueError(f"{path}: {' '.join(str(error).split())}") from None
