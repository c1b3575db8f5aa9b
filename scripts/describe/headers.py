# SPDX-License-Identifier: GPL-3.0-or-later
"""Each block's typed C++ header."""

from pathlib import Path
from typing import Dict, List

from .cpp_text import HEAD, comment, literal, with_list
from .model import ROOT, Argument, Description, Method, Variant
from .value_types import value_type

_DEVICE = 'const std::string& device = "auto"'


def header_of(one: Description) -> str:
    return f"gr-cudsp/{one.entry.get('header', one.entry.get('cpp', one.key))}.h"


def block_class(one: Description) -> str:
    """With its namespace below gr::cudsp, and its template's parameters."""
    if not one.is_operation:
        return one.cpp_class
    if len(one.variants) == 1:
        return one.entry.get("cpp", one.variants[0].name.lstrip("_"))
    return f"{one.entry.get('cpp', one.key)}<{', '.join(one.template)}>"


def declared(argument: Argument, fixed: Variant) -> str:
    kind = fixed.resolved(argument.type) if fixed.parameters else value_type(argument.type)
    passed = f"const {kind.cpp}&" if kind.is_large else kind.cpp
    if argument.default is None:
        return f"{passed} {argument.name}"
    default = literal(argument.default_value())
    if kind.stored:
        default = f"{kind.cpp}({default})"
    return f"{passed} {argument.name} = {default}"


def values(arguments: List[Argument]) -> str:
    def value(one: Argument) -> str:
        given = one.name if one.details.get("cpp", True) else literal(one.default_value())
        return f"{kind}({given})" if (kind := value_type(one.type).stored) else given

    return f"{{{', '.join(map(value, arguments))}}}"


def _method(one: Description, method: Method, fixed: Variant) -> List[str]:
    result = fixed.resolved(method.result) if fixed.parameters else value_type(method.result)
    arguments = [declared(argument, fixed) for argument in method.arguments]
    const = " const" * method.is_getter
    lines = ["", *comment(method.help, "    ")]
    if not one.is_operation:
        return [*lines, with_list(f"    virtual {result.cpp} {method.cpp}(", arguments,
                                  f"){const} = 0;")]
    call = f'invoke("{method.name}", {values(method.arguments)})'
    if method.result != "void":
        call = f"std::any_cast<{result.held}>({call})"
        call = f"return {result.cpp}({call})" if result.stored else f"return {call}"
    return [*lines, with_list(f"    {result.cpp} {method.name}(", arguments, f"){const}"),
            "    {", f"        {call};", "    }"]


def _make(one: Description, name: str, fixed: Variant) -> List[str]:
    taken = [declared(each, fixed) for each in one.arguments if each.details.get("cpp", True)]
    declaration = with_list("    static sptr make(", one.around_device(taken, _DEVICE), ")")
    if not one.is_operation:
        return [f"{declaration};"]
    *others, last = one.variants
    choices = [f"            std::is_same_v<{name}, {variant.instance(block_class(one))}> ? "
               f'"{variant.name}" :' for variant in (others and one.variants)]
    unknown = '"such a block"' if others else f'"{last.name}"'
    return [declaration, "    {", f"        return create<{name}>(", *choices,
            f"            {unknown},",
            f"            {values(one.arguments)}, device);", "    }"]


def _class(one: Description) -> List[str]:
    qualified, _, template = block_class(one).partition("<")
    namespace, _, name = qualified.rpartition("::")
    fixed = Variant("", "", {}) if template else one.variants[0]
    base = f"operation_block<{one.base}>" if one.is_operation else one.cpp_base
    inherit = f"    using {base}::{base.partition('<')[0]};"
    lines = [*comment(one.help),
             *([f"template <{', '.join(f'class {each}' for each in one.template)}>"]
               if template else []),
             f"class {'' if one.is_operation else 'CUDSP_API '}{name} : public {base}",
             "{", "public:", f"    using sptr = std::shared_ptr<{name}>;",
             *([inherit] if one.is_operation else []), "", *_make(one, name, fixed),
             *(line for method in one.methods if method.is_on_blocks
               for line in _method(one, method, fixed)),
             *([] if one.is_operation else ["", "protected:", inherit]), "};", ""]
    if template:
        for variant in one.variants:
            instance = variant.instance(f"{name}<{template}")
            lines.append(f"using {variant.name.lstrip('_')} = {instance};")
        lines.append("")
    return [f"namespace {namespace}", "{", "", *lines, "}", ""] if namespace else lines


def _includes(one: Description) -> List[str]:
    own = ("operation_block" if one.is_operation else
           "block" if one.cpp_base.startswith("sync_") else one.cpp_base)
    arguments = [*one.arguments, *(each for method in one.methods for each in method.arguments)]
    return [f"gr-cudsp/{own}.h", *filter(None, (value_type(each.type).include
                                                for each in arguments))]


def headers(described: List[Description]) -> Dict[Path, str]:
    groups: Dict[str, List[Description]] = {}
    for one in described:
        if one.cpp_class and not one.entry.get("keeps_header"):
            groups.setdefault(header_of(one), []).append(one)
    return {ROOT / "include" / name: HEAD + "\n".join([
        "#pragma once", "",
        *(f"#include <{include}>" for include in dict.fromkeys(sum(map(_includes, group), []))),
        "", "namespace gr::cudsp", "{", "", *sum(map(_class, group), []),
        "} // namespace gr::cudsp", ""]) for name, group in groups.items()}
