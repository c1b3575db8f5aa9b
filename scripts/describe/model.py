# SPDX-License-Identifier: GPL-3.0-or-later
"""Reads the descriptions. docs/contributing/descriptions.md explains their keys."""

import ast
import re
from pathlib import Path
from typing import Any, Dict, Iterator, List, NamedTuple, Optional

import yaml

from .value_types import ValueType, value_type

ROOT = Path(__file__).resolve().parents[2]
NOTICE = "Written by scripts/describe_blocks.py; do not edit."
LICENCE = "SPDX-License-Identifier: GPL-3.0-or-later"

_KEYS = {"operation", "functor", "block", "python", "source", "types", "array_types", "base",
         "category", "help", "arguments", "methods", "inherited_methods", "example", "stock",
         "grc", "name", "aliases", "array", "cpp", "header", "block_name", "keeps_header",
         "takes_device", "parts", "streams", "made_of", "cpp_base"}
_ARGUMENT_KEYS = {"help", "unit", "range", "most", "settable", "getter", "setter_argument",
                  "cpp", "grc", "keyword"}
LIMITS = {f"limits::{name}": re.sub(r"^1 << ", "2**", value) for name, value in re.findall(
    r"(\w+) = (.+?);", (ROOT / "include/gr-cudsp/dsp/limits.h").read_text(encoding="utf-8"))}
_VLEN = {"help": "samples in an item, each processed as a separate stream", "keyword": True}
_PARAMETER = re.compile(r"\b[A-Z]\w*")  # of a template
_NO_BOUNDS = ("FLT_MAX", "HUGE_VAL", "INT_MAX", "INT64_MAX")


def _check_keys(place: str, given: Dict[str, Any], known: Any) -> None:
    if unknown := given.keys() - known:
        raise ValueError(f"{place} has the unknown keys {sorted(unknown)}")


def _as_mapping(details: Any) -> Dict[str, Any]:
    return details if isinstance(details, dict) else {"help": details}


def as_list(names: Any) -> List[str]:
    return [names] if isinstance(names, str) else names


class Variant(NamedTuple):
    """One choice of a template's parameters."""

    suffix: str
    name: str
    parameters: Dict[str, str]

    def resolved(self, type_name: str) -> ValueType:
        return value_type(_PARAMETER.sub(lambda one: self.parameters[one[0]], type_name))

    def instance(self, template: str) -> str:
        """The C++ class, of a name such as agc<T>."""
        return _PARAMETER.sub(lambda one: self.resolved(one[0]).cpp, template)


class Argument(NamedTuple):
    type: str
    name: str
    default: Optional[str]  # as Python's source
    details: Dict[str, Any]

    @staticmethod
    def parse(text: str, details: Any) -> "Argument":
        """Of "TYPE NAME" or "TYPE NAME = DEFAULT"."""
        declaration, _, default = text.partition(" = ")
        _check_keys(text, _as_mapping(details), _ARGUMENT_KEYS)
        type_name, name = declaration.split()
        return Argument(type_name, name, default or None, _as_mapping(details))

    def default_value(self) -> Any:
        return ast.literal_eval(str(self.default))

    def setting(self) -> Optional[str]:
        """The name that its getter has, and its setter after set_."""
        given = self.details.get("settable")
        return self.name if given is True else given

    def bounds(self) -> List[Optional[str]]:
        """The least and the most, as Python's source; None where only the type sets one."""
        given = [str(one) for one in self.details.get("range", ["HUGE_VAL"] * 2)]
        return [None if any(word in one for word in _NO_BOUNDS) else
                re.sub(r"limits::\w+", lambda name: LIMITS[str(name[0])], one)
                for one in given]

    def explanation(self) -> str:
        least, most = self.bounds()
        allowed = f"{least} to {most}" if least and most else least and f"at least {least}"
        unit = self.details.get("unit") and f"in {self.details['unit']}"
        meaning = ", ".join(filter(None, [self.details.get("help"), unit]))
        return f"{self.name}: {'; '.join(filter(None, [meaning, allowed]))}."


class Method(NamedTuple):
    result: str
    name: str
    arguments: List[Argument]
    help: str
    cpp: str  # its name in C++
    is_on_arrays: bool = True
    is_on_blocks: bool = True
    acts: bool = False  # although it has a result

    @property
    def is_getter(self) -> bool:
        return self.result != "void" and not (self.acts or self.name.startswith("set_"))


class Description:
    def __init__(self, path: Path, key: str, entry: Dict[str, Any]) -> None:
        _check_keys(f"{key} in {path}", entry, _KEYS)
        self.path, self.key, self.entry = path, key, entry
        self.is_functor = "functor" in entry
        self.is_operation = self.is_functor or "operation" in entry
        self.cpp_class: str = key if "made_of" in entry else next(
            (entry[kind] for kind in ("operation", "functor", "block") if kind in entry), "")
        self.stem = re.sub(r"_v?[bcf]{2,3}$", "", key)  # rotator, of rotator_cc
        self.base: str = entry.get("base", "sync_block")
        self.cpp_base: str = entry.get("cpp_base", self.base)  # of a block written by hand
        self.takes_device: bool = entry.get("takes_device", True)
        self.stock: Dict[str, Any] = entry.get("stock", {})
        self.grc: Dict[str, Any] = entry.get("grc") or {}
        self.grc_id = f"cudsp_{self.grc.get('id', key)}"
        self.name_pattern: str = entry.get("name", key + "_{}")
        self.template = _PARAMETER.findall(self.cpp_class)
        self.variants = self._variants(entry.get("types", {"": []}))
        self.array_variants = self._variants(entry.get("array_types", {})) or self.variants
        self.array_name = entry.get("array", self.stem) if self.is_operation else None
        self.arguments = [Argument.parse(*one) for one in entry.get("arguments", {}).items()]
        self.is_on_vectors = entry.get("streams") == "vlen"
        if self.is_on_vectors and all(one.name != "vlen" for one in self.arguments):
            self.arguments.append(Argument.parse("int vlen = 1", _VLEN))
        self.methods = [*(method for one in self.arguments for method in self._accessors(one)),
                        *(self._method(*one) for one in entry.get("methods", {}).items())]
        self.inherited_methods = [self._method(*one)
                                  for one in entry.get("inherited_methods", {}).items()]
        self.parts: Dict[str, Dict[str, str]] = entry.get("parts", {})

    def _variants(self, types: Dict[str, List[str]]) -> List[Variant]:
        def name(suffix: str) -> str:
            return (self.name_pattern.format(suffix) if suffix
                    else self.name_pattern.replace("_{}", ""))

        return [Variant(suffix, name(suffix), dict(zip(self.template, chosen)))
                for suffix, chosen in types.items()]

    def _accessors(self, one: Argument) -> List[Method]:
        setting = one.setting()
        if not setting:
            return []
        value = one._replace(name=one.details.get("setter_argument", setting), default=None,
                             details={**one.details, "checked_as": one.name})
        setter = Method("void", f"set_{setting}", [value], f"Changes {one.explanation()}",
                        f"set_{setting}")
        getter = Method(one.type, setting, [], f"The present {setting}.", setting)
        return [getter, setter] if one.details.get("getter", True) else [setter]

    def _method(self, text: str, details: Any) -> Method:
        """An argument has the range of the constructor's that has its name."""
        found = re.fullmatch(r"(?:(\S+) )?(\w+)\((.*)\)", text)
        if not found:
            raise ValueError(f"{text} in {self.path} is not RESULT NAME(ARGUMENTS)")
        known = {one.name: one.details for one in self.arguments}
        given = [Argument.parse(one, "") for one in found[3].split(", ") if one]
        details = _as_mapping(details)
        return Method(found[1] or "void", found[2],
                      [one._replace(details=known.get(one.name, {})) for one in given],
                      details.get("help") or "", details.get("cpp", found[2]),
                      details.get("array", True), details.get("block", True),
                      details.get("acts", False))

    def around_device(self, items: List[str], device: str) -> List[str]:
        """Puts `device` among the arguments' `items`, before those that are keywords."""
        place = len(items) - sum("keyword" in one.details for one in self.arguments)
        return [*items[:place], *[device] * self.takes_device, *items[place:]]

    def example(self) -> List[Any]:
        """With the defaults that it leaves out, and a seed."""
        given = self.entry["example"]
        return [*given, *(7 if one.type.startswith("seed[") else one.default_value()
                          for one in self.arguments[len(given):])]

    def stock_ids(self) -> List[str]:
        given = self.stock.get("grc", "")
        return [f"{self.stock['module']}_{self.key}"] if given is True else given.split()

    def stock_variants(self) -> List[Variant]:
        """Those that the benchmark can time beside a stock block."""
        return [one for one in self.variants
                if "header" in self.stock and one.suffix not in self.stock.get("lacks", [])]

    def stock_headers(self) -> List[str]:
        return [one.name if self.stock["header"] is True else self.stock["header"]
                for one in self.stock_variants()]

    @property
    def help(self) -> str:
        return "\n\n".join(filter(None, [
            self.entry["help"], "\n".join(one.explanation() for one in self.arguments)]))

    @property
    def classes(self) -> List[str]:
        """The public Python classes, each as a pattern such as agc_{cc,ff}."""
        if not self.cpp_class:
            return as_list(self.entry.get("python", []))
        suffixes = ",".join(one.suffix for one in self.variants)
        pattern = self.name_pattern.format(f"{{{suffixes}}}")
        name = pattern if len(self.variants) > 1 else self.variants[0].name
        return [] if name.startswith("_") else [name]


def _descriptions_in(path: Path) -> Iterator[Description]:
    entries = yaml.safe_load(path.read_text(encoding="utf-8"))
    entries.pop("templates", None)  # only what the entries refer to
    common = entries.pop("common", {})
    for key, own in entries.items():
        stock = {**common.get("stock", {}), **own.get("stock", {})}
        yield Description(path, key, {**common, **own, "stock": stock})


def descriptions() -> List[Description]:
    paths = [path for folder in ("lib", "python") for path in (ROOT / folder).rglob("*.yml")]
    return [one for path in sorted(paths) for one in _descriptions_in(path)]
