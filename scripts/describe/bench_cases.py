# SPDX-License-Identifier: GPL-3.0-or-later
"""The benchmark's default cases: each variant of an operation, with its example's arguments."""

from pathlib import Path
from typing import Dict, List

from .cpp_text import HEAD, literal
from .model import ROOT, Description, Variant


def _case(one: Description, variant: Variant) -> str:
    kinds = [variant.resolved(each.type) for each in one.arguments]
    values = [literal(value) for value in one.example()]
    ours = [f"{kind.held}{value}" if value[0] == "{" else f"{kind.held}({value})"
            for kind, value in zip(kinds, values)]
    theirs = [f"{kind.cpp}({value})" if kind.stored else value
              for kind, value in zip(kinds, ours)][:len(one.entry["example"])]
    stock = "nullptr"
    if "header" in one.stock:
        make = f"{one.stock['module']}::{variant.name}::make"
        stock = f"[] {{ return {make}({', '.join(theirs)}); }}"
    return f'        {{"{variant.name}", {{{", ".join(ours)}}}, {stock}}},\n'


def bench_cases(described: List[Description]) -> Dict[Path, str]:
    timed = [one for one in described if one.is_operation and "example" in one.entry]
    headers = {f"#include <gnuradio/{one.stock['module']}/{name}.h>\n" for one in timed
               for name in one.stock_headers()}
    return {ROOT / "apps/bench/cases/generated.cc": "".join([
        HEAD, '#include "default_cases.h"\n\n', *sorted(headers),
        "\nstd::vector<gr::cudsp::bench::example> gr::cudsp::bench::examples()\n",
        "{\n    return {\n",
        *(_case(one, variant) for one in timed for variant in one.variants), "    };\n}\n"])}
