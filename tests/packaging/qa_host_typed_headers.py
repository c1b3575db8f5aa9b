# SPDX-License-Identifier: GPL-3.0-or-later
"""Each operation's block has a C++ class, whose make(), getters and setters work."""

import os
import shlex
from pathlib import Path

import qa_support as qa
from qa_support.descriptions import DESCRIPTIONS
from qa_support.tools import BUILD, SOURCE, ToolCase

from describe.cpp_text import literal
from describe.headers import block_class, header_of

OPERATIONS = [one for one in DESCRIPTIONS if one.is_operation and "example" in one.entry]


def trial(one, variant):
    """Gives each number that is settable half its value, and prints what came of it."""
    def given(argument, value):
        kind = variant.resolved(argument.type)
        return f"gr::{kind.cpp}({value})" if kind.stored else literal(value)

    values = [(argument, value) for argument, value in zip(one.arguments, one.example())
              if argument.details.get("cpp", True)]
    arguments = ", ".join(one.around_device([given(*each) for each in values], '"cpu"'))
    if one.key == "grid_restrict":  # whose keywords are one struct
        arguments = '{64, 64}, {4, "wrap", {}}, "cpu"'
    name = variant.instance(block_class(one))
    lines = [f'const auto block = {name}::make({arguments});']
    expected = []
    for argument, value in values:
        setting = argument.setting()
        if (setting and argument.details.get("getter", True)
                and variant.resolved(argument.type).grc in ("real", "complex")):
            lines += [f"block->set_{setting}({value / 2});",
                      f'std::cout << std::real(block->{setting}()) << " ";']
            expected.append(value / 2)
    return f"{{ {' '.join(lines)} }}\n", expected


class Headers(ToolCase):
    def test_make_getters_and_setters(self):
        code, expected = zip(*(trial(one, one.variants[-1]) for one in OPERATIONS))
        Path("main.cc").write_text(
            "".join(f"#include <{header_of(one)}>\n" for one in OPERATIONS)
            + "#include <iostream>\nusing namespace gr::cudsp;\n"
            + f"int main() {{{''.join(code)}}}")
        flags = self.call(["pkg-config", "--cflags", "--libs", "gnuradio-runtime", "spdlog"])
        self.call([os.environ["CXX"], "-std=c++17", "main.cc", "-I", SOURCE / "include",
                   "-L", BUILD / "lib", f"-Wl,-rpath,{BUILD / 'lib'}", "-lgnuradio-cudsp",
                   "-lgnuradio-cudsp-dsp", *shlex.split(flags)])
        printed = self.call(["./a.out"]).split()
        self.assertEqual(len(printed), len(sum(expected, [])))
        for text, value in zip(printed, sum(expected, [])):
            self.assertAlmostEqual(float(text), value, delta=1e-5 * abs(value) + 1e-12)


if __name__ == "__main__":
    qa.main()
