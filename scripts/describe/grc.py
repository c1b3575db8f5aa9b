# SPDX-License-Identifier: GPL-3.0-or-later
"""The descriptors for GNU Radio Companion."""

import re
from pathlib import Path
from typing import Any, Dict, List, Optional, Union

import yaml

from .grc_form import grc_form
from .model import LIMITS, NOTICE, ROOT, Description
from .reference import first_class

Entry = Dict[str, Any]  # the key `grc` of a description, with all that it implies

RANGES = {**dict.fromkeys(("seed", "link_seed"), "{0} is None or hasattr({0}, '__index__')"),
          "samp_delay": "{} >= 0", "atten": "1 <= {} <= 300", **dict.fromkeys(
    ("vlen", "num_inputs", "num_outputs", "num_ports", "num_streams", "blocksize", "decim",
     "interp", "fft_size", "averages", "rows", "nthreads", "nchans", "nfilts"), "{} >= 1")}
LABELS = {"payloadsize": "Packet Size", "src_zeros": "Zeros If No Data", "ipv6": "IPv6",
          "addr": "Address", "stream_id": "Stream ID",
          "decim": "Decimation", "interp": "Interpolation", "amp": "Amplitude", "win": "Window",
          "width": "Transition Width", "fftaps": "Feed-forward Taps", "fbtaps": "Feedback Taps",
          "showports": "Show Message Ports", "init": "Initial State", "ntaps": "Num Taps",
          "fft_size": "FFT Size", "nthreads": "Threads", "db": "Decibels", "nchans": "Channels",
          "numchans": "Channels", "osr": "Oversampling", "atten": "Attenuation",
          "rrate": "Rate",
          "ch_map": "Channel Map", "nfilts": "Branches", "twox": "2x Channels",
          "samp_delay": "Sample Delay", "ymin": "Lowest Level", "ymax": "Highest Level",
          "sps": "Samples per Symbol", "max_ppm": "Max Clock Error (ppm)",
          "polys": "Polynomials", "npwr": "Noise Power",
          "gui_hint": "GUI Hint", "display": "ID of Display"}
IMPORTS = {r"\bmath\.": "import math", r"\banalog\.": "from gnuradio import analog",
           r"\bdigital\.DIFF": "from gnuradio import digital",
           r"gui_hint": "from PyQt5 import Qt, sip", r"\bpmt\.": "import pmt",
           r"\bwindow\.|\{window}": "from gnuradio.fft import window",
           r"\bfirdes\.|_vector'|'(taps|links)':":
           "from gnuradio import filter\nfrom gnuradio.filter import firdes"}
SAMPLE_BYTES = {"complex": 8, "float": 4, "int": 4, "short": 2, "byte": 1}
PORT_KEYS = ("dtype", "vlen", "multiplicity", "label")
VLEN = {"id": "vlen", "label": "Vector Length", "dtype": "int", "default": "1",
        "hide": "${ 'part' if vlen == 1 else 'none' }"}
DEVICE = {"id": "device", "label": "Device", "dtype": "string", "default": "auto",
          "options": ["auto", "cpu", "cuda"], "hide": "part"}
VALID_DEVICE = ("device in ('auto', 'cpu', 'cuda') or "
                "device[:5] == 'cuda:' and device[5:].isdecimal()")

SHOW_WIDGET = ["self._${id}_win = sip.wrapinstance(self.${id}.qwidget(), Qt.QWidget)",
               "${ gui_hint() % ('self._%s_win' % id) }"]


def title(name: str) -> str:
    return LABELS.get(name, name.replace("_", " ").title().replace(" To ", " to "))


def field(name: str, given: Any, hide: Optional[str]) -> Dict[str, Any]:
    if name == "vlen":
        return {**VLEN, "default": (given or "1").split()[-1]}
    details = given if isinstance(given, dict) else {"field": given}
    dtype, *options = re.split(r" [=|](?: |$)", details["field"])
    is_on_canvas = name == "num_items" or not name.startswith(
        ("num_", "bus_", "show", "nthreads", "samp_delay", "gui_", "ym"))
    hide = details.get("hide", hide or ("none" if is_on_canvas else "part"))
    if hide == "unset":
        hide = f"${{ 'none' if {name} else 'part' }}"
    if "needs" in details:
        hide = f"${{ '{hide}' if {details['needs']} else 'all' }}"
    labels = details.get("labels", [])
    return {"id": name, "label": details.get("label", title(name)),
            **({"category": details["tab"]} if "tab" in details else {}),
            "dtype": dtype, "default": options[0],
            **({"options": options} if len(options) > 1 else {}),
            **({"option_labels": [*options[:-len(labels)], *labels]} if labels else {}),
            "hide": hide}


def parameters(entry: Entry) -> List[Dict[str, Any]]:
    found = []
    for name, menu in entry["menus"].items():
        attributes = {key: list(values) for key, values in menu.items()
                      if key not in ("options", "labels")}
        found.append({"id": name, "label": title(name), "dtype": "enum",
                      "options": list(menu["options"]),
                      **({"option_labels": list(menu["labels"])} if "labels" in menu else {}),
                      "hide": entry.get("hide", {}).get(name, "part"),
                      **({"option_attributes": attributes} if attributes else {})})
    found += [field(name, given, entry.get("hide", {}).get(name))
              for name, given in entry["fields"].items()]
    return found if entry.get("on_host") else [*found, DEVICE]


def ports(entry: Entry, side: str) -> List[Dict[str, Any]]:
    def port(given: Union[str, List[Any]]) -> Dict[str, Any]:
        if not isinstance(given, str):
            return {"domain": "stream", **dict(zip(PORT_KEYS, given))}
        hide = {"hide": "${ not showports }"} if "showports" in entry["fields"] else {}
        return {"domain": "message", "id": given, "optional": True, **hide}

    found = [port(given) for given in entry.get(side, [])]
    if entry.get("optional") == side:
        found[-1]["optional"] = True
    return found


def twin_limits(entry: Entry) -> List[str]:
    """Asserts on a twin's taps, the number of its ports, and the length of their vectors."""
    menu = entry["menus"].get("type", {})
    found = []
    if "taps" in entry["fields"]:
        found.append(f"taps is None or len(taps) <= {LIMITS['limits::taps']}")
    for port in (*ports(entry, "inputs"), *ports(entry, "outputs")):
        dtype, vlen, count = (str(port.get(key, ""))
                              for key in ("dtype", "vlen", "multiplicity"))
        kinds = menu.get(dtype.strip("${}").replace("type.", "").replace("type", "options"),
                         [dtype])
        if "$" in count:
            found.append(f"{count.strip('${}')} <= {LIMITS['limits::ports']}")
        if "$" in vlen and SAMPLE_BYTES.keys() >= set(kinds):
            sizes = [SAMPLE_BYTES[kind] for kind in kinds]
            size = (sizes[0] if len(set(sizes)) == 1
                    else f"{dict(zip(menu['options'], sizes))}[type]")
            found.append(f"({vlen.strip('${}')}) * {size} <= {LIMITS['limits::row_bytes']}")
    return list(dict.fromkeys(found))


def descriptor(one: Description) -> str:
    entry = grc_form(one)
    make = f"cudsp.{entry['make'][:-1]}, device=${{device}})".replace("(, ", "(")
    if entry.get("on_host"):
        make = f"cudsp.{entry['make']}"
    then = entry.get("then", [])
    text = entry.get("summary") or first_class(entry["classes"]).__doc__
    asserts = [*(RANGES[name].format(name) for name in entry["fields"]
                 if name in RANGES and f"1 <= {name} " not in " ".join(entry["asserts"])),
               *entry["asserts"], *(twin_limits(entry) if one.stock_ids() else []),
               *([] if entry.get("on_host") else [VALID_DEVICE])]
    return f"# SPDX-License-Identifier: GPL-3.0-or-later\n# {NOTICE}\n" + yaml.safe_dump({
        "id": one.grc_id,
        "label": f"{entry.get('label', title(one.stem))} (cudsp)",
        "category": f"[cudsp]/{entry['category']}",
        "flags": [*entry.get("flags", []), "python"],
        "parameters": parameters(entry),
        **{side: ports(entry, side) for side in ("inputs", "outputs") if entry.get(side)},
        "asserts": [f"${{ {each} }}".replace("SAMPLE_BYTES", f"{SAMPLE_BYTES}[type]")
                    for each in asserts],
        "templates": {
            "imports": "\n".join(["from gnuradio import cudsp", *(
                line for sign, line in IMPORTS.items() if re.search(sign, str(entry)))]),
            "make": "\n".join([make,
                               *(f"self.${{id}}.{call}" for call in then),
                               *entry.get("after", "").splitlines(),
                               *(SHOW_WIDGET if "gui_hint" in entry["fields"] else [])]),
            "callbacks": [*then, *entry["callbacks"]]},
        "documentation": text, "file_format": 1}, sort_keys=False, width=96,
        default_flow_style=None)


def descriptors(described: List[Description]) -> Dict[Path, str]:
    return {ROOT / f"grc/{one.grc_id}.block.yml": descriptor(one)
            for one in described if one.entry.get("grc") is not False}
