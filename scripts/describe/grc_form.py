# SPDX-License-Identifier: GPL-3.0-or-later
"""What a description implies of its GRC descriptor, which its key `grc` then completes."""

import re
import textwrap
from typing import Any, Dict, List, Tuple

from .model import Argument, Description, Variant
from .python_classes import block_help

_PORT_TYPES = {"c": "complex", "f": "float", "i": "int", "s": "short", "b": "byte", "d": "f64",
               "z": "fc64"}
_TYPE_NAMES = {"c": "Complex", "f": "Float", "i": "Int", "s": "Short", "b": "Byte",
               "d": "Double", "z": "Complex Double"}
_ITEMS = {"options": ["complex", "float", "int", "short", "byte"],
          "size": [f"gr.sizeof_{name}"
                   for name in ("gr_complex", "float", "int", "short", "char")]}


def _label(letters: str) -> str:
    """Of a suffix: its input, its output and perhaps its taps."""
    first, second, *taps = (_TYPE_NAMES.get(letter, letter) for letter in letters)
    return f"{first}->{second}" + "".join(f" ({each} Taps)" for each in taps)


def _suffix(one: Description, variant: Variant) -> str:
    """A block of one type has it in its name, as rotator_cc does."""
    return variant.suffix or one.key.rpartition("_")[2]


def port_letters(one: Description, variant: Variant) -> str:
    return one.grc.get("ports") or re.sub("^v", "", _suffix(one, variant))


class _TypeMenu:
    """The field that chooses among a block's variants."""

    def __init__(self, one: Description) -> None:
        suffixes = [_suffix(one, each) for each in one.variants]
        self.letters = [port_letters(one, each) for each in one.variants]
        options = one.grc.get("type_options", suffixes)
        self.menu = {"options": self.port_types(0) if options == "ports" else options,
                     "suffix": suffixes}
        if options == suffixes and all(len(each) in (2, 3) for each in self.letters):
            self.menu["labels"] = [_label(each) for each in self.letters]

    def port_types(self, place: int) -> List[str]:
        return [_PORT_TYPES.get(each[place:place + 1] or each, "") for each in self.letters]

    def choice(self, name: str, values: List[str]) -> str:
        if len(set(values)) == 1:
            return values[0]
        self.menu[name] = values
        return f"${{type.{name}}}"


def _id_and_default(argument: Argument) -> Tuple[str, str]:
    name, _, default = argument.details.get("grc", argument.name).partition(" = ")
    own = "[]" if argument.default == "None" and "list" in argument.type else argument.default
    return name, default or own or ("[1]" if "list" in argument.type else "1")


def _field(one: Description, argument: Argument, types: _TypeMenu) -> str:
    name, default = _id_and_default(argument)
    dtype = types.choice(name, [each.resolved(argument.type).grc for each in one.variants])
    if dtype == "bool":
        return f"bool = {default} | {default != 'True'}"
    return f"{dtype} = {'' if default == 'None' else default.strip(chr(34))}"


def _value(argument: Argument, menus: Dict[str, Any]) -> str:
    name = _id_and_default(argument)[0]
    if argument.type == "itemsize":
        return "${type.size}*${vlen}"
    if name in menus:
        return f"'${{{name}}}'" if argument.type == "str" else f"${{{name}}}"
    if argument.type.startswith(("optional[", "seed[")):
        return f"${{{name} or None}}"
    if argument.type == "bool":
        return f"bool((${{{name}}}))"
    # A list may lack its brackets.
    may_be_list = "list" in argument.type or name in ("const", "constellation")
    return f"(${{{name}}})" if may_be_list else f"${{{name}}}"


def _range_assert(argument: Argument) -> List[str]:
    least, most = argument.bounds()
    terms = [each for each in (least, _id_and_default(argument)[0], most) if each]
    return [" <= ".join(terms)] if least or most else []


def _implied(one: Description) -> Dict[str, Any]:
    types = _TypeMenu(one)
    menus = one.grc.get("menus", {})
    shown = [each for each in one.arguments if each.details.get("grc") is not False]
    fields = {_id_and_default(each)[0]: _field(one, each, types) for each in shown
              if _id_and_default(each)[0] not in menus and each.type != "itemsize"}
    values = [("" if one.arguments[place] is each and "keyword" not in each.details else
               f"{each.name}=") + _value(each, menus) for place, each in enumerate(shown)]
    name = one.name_pattern.format("${type.suffix}")
    has_menu = len(one.variants) > 1 and one.grc.get("type_options") is not False
    vlen = ["${vlen}"] if "vlen" in {*fields, *one.grc.get("fields", {})} else []
    form: Dict[str, Any] = {
        "summary": block_help(one), "fields": fields, "on_host": not one.takes_device,
        "inputs": [[types.choice("input", types.port_types(0)), *vlen]],
        "outputs": [[types.choice("output", types.port_types(1)), *vlen]],
        "menus": {"type": types.menu} if has_menu else {},
        "make": f"{name if has_menu else one.variants[0].name}({', '.join(values)})",
        "callbacks": [f"set_{setting}({_value(each, menus)})" for each in shown
                      if (setting := each.setting())],
        "asserts": sum(map(_range_assert, shown), [])}
    if any(each.type == "itemsize" for each in shown):
        ports = [["${type}", "${vlen}"]]
        form.update(menus={"type": _ITEMS}, fields={**fields, "vlen": ""}, inputs=ports,
                    outputs=ports)
    return form


def _spelled_out(given: Any, phrases: Dict[str, str]) -> Any:
    """A phrase's further lines are indented like the line on which its name stands."""
    if isinstance(given, dict):
        return {key: _spelled_out(value, phrases) for key, value in given.items()}
    if isinstance(given, list):
        return [_spelled_out(value, phrases) for value in given]
    if not isinstance(given, str) or not phrases:
        return given
    return re.sub(rf"(^ *)?\b({'|'.join(phrases)})\b", lambda found: textwrap.indent(
        _spelled_out(phrases[found[2]], phrases), found[1] or ""), given, flags=re.MULTILINE)


def grc_form(one: Description) -> Dict[str, Any]:
    """Menus, fields, callbacks and asserts that are given join those that are implied."""
    given = one.grc
    if one.cpp_class:
        form = _implied(one)
    else:
        form = {"classes": one.classes[0]} if one.classes else {"summary": one.entry["help"]}
    joined = {key: {**form.get(key, {}), **given.get(key, {})} for key in ("menus", "fields")}
    added = {key: [*form.get(key, []), *given.get(key, [])] for key in ("callbacks", "asserts")}
    joined["fields"].update(given.get("last_fields", {}))
    return _spelled_out({"category": one.entry["category"], **form, **given, **joined, **added},
                        given.get("phrases", {}))
