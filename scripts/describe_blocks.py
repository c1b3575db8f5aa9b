# SPDX-License-Identifier: GPL-3.0-or-later
"""Writes the twins' GRC descriptors and reference pages, and the arrays' stubs.

    PYTHONPATH=build/python /usr/bin/python3 scripts/describe_blocks.py
"""

import inspect
import re
from operator import attrgetter
from pathlib import Path
from typing import Any, Dict, List, Union

import yaml
from gnuradio import cudsp
from gnuradio.cudsp.light_blocks import OPERATIONS, Operation

from describe_arrays import stubs

Entry = Dict[str, Any]  # as in grc_twins.yml

ROOT = Path(__file__).resolve().parents[1]
NOTICE = "Written by scripts/describe_blocks.py; do not edit."
PORT_TYPES = {"c": "complex", "f": "float", "i": "int", "s": "short", "b": "byte"}
FIELD_TYPES = {"c": "complex", "f": "real", "d": "real", "i": "int", "?": "bool"}
RANGES = {"samp_delay": "{} >= 0", "atten": "1 <= {} <= 300", **dict.fromkeys(
    ("vlen", "num_inputs", "num_outputs", "num_ports", "num_streams", "blocksize", "decim",
     "interp", "fft_size", "averages", "rows", "nthreads", "nchans", "nfilts"), "{} >= 1")}
LABELS = {"decim": "Decimation", "interp": "Interpolation", "amp": "Amplitude", "win": "Window",
          "width": "Transition Width", "fftaps": "Feed-forward Taps", "fbtaps": "Feedback Taps",
          "showports": "Show Message Ports", "init": "Initial State", "ntaps": "Num Taps",
          "fft_size": "FFT Size", "nthreads": "Threads", "db": "Decibels", "nchans": "Channels",
          "numchans": "Channels", "osr": "Oversampling", "atten": "Attenuation",
          "rrate": "Rate",
          "ch_map": "Channel Map", "nfilts": "Branches", "twox": "2x Channels",
          "samp_delay": "Sample Delay", "ymin": "Lowest Level", "ymax": "Highest Level",
          "gui_hint": "GUI Hint"}
IMPORTS = {r"\bmath\.": "import math", r"\banalog\.": "from gnuradio import analog",
           r"gui_hint": "from PyQt5 import Qt, sip",
           r"\bwindow\.|\{window}": "from gnuradio.fft import window",
           r"\bfirdes\.|_vector'":
           "from gnuradio import filter\nfrom gnuradio.filter import firdes"}
VLEN = {"id": "vlen", "label": "Vector Length", "dtype": "int", "default": "1",
        "hide": "${ 'part' if vlen == 1 else 'none' }"}
DEVICE = {"id": "device", "label": "Device", "dtype": "string", "default": "auto",
          "options": ["auto", "cpu", "cuda"], "hide": "part"}
VALID_DEVICE = ("device in ('auto', 'cpu', 'cuda') or "
                "device[:5] == 'cuda:' and device[5:].isdecimal()")

SHOW_WIDGET = ["self._${id}_win = sip.wrapinstance(self.${id}.qwidget(), Qt.QWidget)",
               "${ gui_hint() % ('self._%s_win' % id) }"]

LIGHT_PAGE = """# Light blocks

Each does a little arithmetic on every sample, and takes the arguments of its stock twin, then
[`device`](blocks.md#devices). Use them between other gr-cudsp blocks, where a stock block would
send every sample over the bus and back.

Every argument but `vlen` has a getter and a setter, as `k()` and `set_k(k)`, which are safe
while running. Tags pass from every input to every output. A block with several inputs ends with
the shortest. C++ has the same names, in `<gr-cudsp/NAME.h>`.
[Architecture](architecture.md#adding-a-light-block) shows how to add one.

| Block | Arguments | Computes | Stock twin in |
|---|---|---|---|
"""

EVERYDAY_PAGE = """# Everyday blocks

With these and the [light blocks](light-blocks.md), a whole transmitter or receiver stays on the
card. Each takes the arguments of its stock twin, then [`device`](blocks.md#devices), and has
its methods and message ports. Setters are safe while running; `help()` explains each argument.
[Porting](porting.md#everyday-blocks) lists what differs from stock. C++ has the same names, in
`<gr-cudsp/NAME.h>` without the suffix of types.
"""


def title(name: str) -> str:
    return LABELS.get(name, name.replace("_", " ").title().replace(" To ", " to "))


def class_names(pattern: str) -> List[str]:
    """Expands a name such as agc_{cc,ff}."""
    stem, _, suffixes = pattern.rstrip("}").partition("{")
    return [stem + suffix for suffix in suffixes.split(",")]


def first_class(entry: Entry) -> Any:
    return attrgetter(class_names(entry["classes"])[0])(cudsp)


def light_entry(members: List[Operation]) -> Entry:
    """Of one family of functors, whose members differ in their types."""
    first = members[0]
    menu = {"options": [PORT_TYPES[one.inputs[0]] for one in members],
            "suffix": [one.name[len(one.family) + 1:] for one in members]}

    def by_type(name: str, values: List[str]) -> str:
        if len(set(values)) == 1:
            return values[0]
        menu[name] = values
        return f"${{type.{name}}}"

    fields = {"num_inputs": "int = 2"} if first.folds else {}
    for alike in zip(*(one.arguments() for one in members)):
        name, preset = alike[0].grc_id, alike[0].preset
        fields[name] = (by_type(f"{name}_type", [FIELD_TYPES[one.letter] for one in alike])
                        + f" = {1 if preset is None else alike[0].typed(preset)}")
    ports = {side: [[by_type(f"{side}{port}", [PORT_TYPES[one] for one in letters]),
                     "${vlen}" if "vlen" in fields else 1]
                    for port,
                    letters in enumerate(zip(*(getattr(one, side) for one in members)))]
             for side in ("inputs", "outputs")}
    if first.folds:
        ports["inputs"] = [[*ports["inputs"][0], "${num_inputs}"]]
    several = len(members) > 1
    return {
        "label": first.label, "stock": first.stock_module, "fields": fields, **ports,
        "category": "Modulators" if first.stock_module == "analog"
        else "Type Converters" if "_to_" in first.name else "Math",
        "classes": f"{first.family}_{{{','.join(menu['suffix'])}}}" if several else first.name,
        "menus": {"type": menu} if several else {},
        "make": (first.family + "_${type.suffix}" if several else first.name)
        + f"({', '.join(f'${{{one.grc_id}}}' for one in first.arguments())})",
        "callbacks": [f"set_{one.name}(${{{one.grc_id}}})" for one in first.settings()],
        "asserts": [f"num_inputs >= {first.least_inputs}"] if first.least_inputs > 1 else []}


def parameters(entry: Entry) -> List[Dict[str, Any]]:
    found = []
    for name, menu in entry.get("menus", {}).items():
        attributes = {key: list(values) for key, values in menu.items() if key != "options"}
        found.append({"id": name, "label": title(name), "dtype": "enum",
                      "options": list(menu["options"]), "hide": "part",
                      **({"option_attributes": attributes} if attributes else {})})
    for name, text in entry["fields"].items():
        if name == "vlen":
            found.append(VLEN)
            continue
        dtype, *options = re.split(r" [=|](?: |$)", text)
        is_on_canvas = name == "num_items" or not name.startswith(
            ("num_", "bus_", "show", "nthreads", "samp_delay", "gui_", "ym"))
        hide = entry.get("hide", {}).get(name, "none" if is_on_canvas else "part")
        found.append({"id": name, "label": title(name), "dtype": dtype, "default": options[0],
                      **({"options": options} if len(options) > 1 else {}), "hide": hide})
    return found if entry.get("on_host") else [*found, DEVICE]


def ports(entry: Entry, side: str) -> List[Dict[str, Any]]:
    def port(given: Union[str, List[Any]]) -> Dict[str, Any]:
        if not isinstance(given, str):
            return {"domain": "stream", **dict(zip(("dtype", "vlen", "multiplicity"), given))}
        hide = {"hide": "${ not showports }"} if "showports" in entry["fields"] else {}
        return {"domain": "message", "id": given, "optional": True, **hide}

    found = [port(given) for given in entry.get(side, [])]
    if entry.get("optional") == side:
        found[-1]["optional"] = True
    return found


def descriptor(key: str, entry: Entry) -> str:
    design = f"firdes.{entry.get('design')}"
    make = f"cudsp.{entry['make'][:-1]}, device=${{device}})".replace("(, ", "(")
    if entry.get("on_host"):
        make = f"cudsp.{entry['make']}"
    then = entry.get("then", [])
    used = f"{entry} {design if 'design' in entry else ''}"
    text = entry.get("summary") or first_class(entry).__doc__
    asserts = [*(RANGES[name].format(name) for name in entry["fields"] if name in RANGES),
               *entry.get("asserts", []), *([] if entry.get("on_host") else [VALID_DEVICE])]
    return f"# SPDX-License-Identifier: GPL-3.0-or-later\n# {NOTICE}\n" + yaml.safe_dump({
        "id": f"cudsp_{key}", "label": f"{entry.get('label', title(key))} (cudsp)",
        "category": f"[cudsp]/{entry['category']}", "flags": ["python"],
        "parameters": parameters(entry),
        **{side: ports(entry, side) for side in ("inputs", "outputs") if entry.get(side)},
        "asserts": [f"${{ {one} }}" for one in asserts],
        "templates": {
            "imports": "\n".join(["from gnuradio import cudsp", *(
                line for sign, line in IMPORTS.items() if re.search(sign, used))]),
            "make": "\n".join([make.replace("DESIGN", design),
                               *(f"self.${{id}}.{call}" for call in then),
                               *(SHOW_WIDGET if "gui_hint" in entry["fields"] else [])]),
            "callbacks": [call.replace("DESIGN", design)
                          for call in [*then, *entry.get("callbacks", [])]]},
        "documentation": text, "file_format": 1}, sort_keys=False, width=96,
        default_flow_style=None)


def table_row(entry: Entry, does: str) -> str:
    block = first_class(entry)
    if inspect.isfunction(block.__init__):
        arguments = [str(one.replace(annotation=one.empty))
                     for one in inspect.signature(block).parameters.values()]
    else:  # pybind11 has it only as text
        arguments = [name + (f"={default}" if default else "") for name, default in re.findall(
            r", (\w+): [^=,)]+(?:= ([^,)]+))?", block.__init__.__doc__)]
    cells = [f"`{entry['classes']}`", ", ".join(f"`{one}`" for one in arguments[:-1]),
             does.replace("|", r"\|"), f"`{entry['stock']}`".replace("`none`", "")]
    return f"| {' | '.join(cells)} |\n"


def everyday_page(entries: List[Entry]) -> str:
    sections: Dict[str, str] = {}
    for entry in entries:
        for key in ("classes", "also") if "stock" in entry else ():
            if key in entry:
                row = {**entry, "classes": entry[key]}
                sections[row["category"]] = sections.get(row["category"], "") + table_row(
                    row, first_class(row).__doc__.split("\n")[0])
    head = "| Block | Arguments | Does | Stock twin in |\n|---|---|---|---|"
    return EVERYDAY_PAGE + "".join(f"\n## {name}\n\n{head}\n{rows}"
                                   for name, rows in sections.items())


def files() -> Dict[Path, str]:
    families: Dict[str, List[Operation]] = {}
    for operation in OPERATIONS:
        families.setdefault(operation.family, []).append(operation)
    light = {family: light_entry(members) for family, members in families.items()}
    table = yaml.safe_load((ROOT / "scripts/grc_twins.yml").read_text(encoding="utf-8"))
    everyday = {key: {"classes": key, **entry} for key, entry in table["blocks"].items()}
    pages = {"light": LIGHT_PAGE + "".join(table_row(light[family], members[0].formula)
                                           for family, members in families.items()),
             "everyday": everyday_page(list(everyday.values()))}
    return {ROOT / "python/cudsp_arrays/__init__.pyi":
            f"# SPDX-License-Identifier: GPL-3.0-or-later\n# {NOTICE}\n{stubs()}",
            **{ROOT / f"docs/{name}-blocks.md": f"<!-- {NOTICE} -->\n{text}"
               for name, text in pages.items()},
            **{ROOT / f"grc/cudsp_{key}.block.yml": descriptor(key, entry)
               for key, entry in {**light, **everyday}.items()}}


if __name__ == "__main__":
    for path, text in files().items():
        path.write_text(text, encoding="utf-8")
