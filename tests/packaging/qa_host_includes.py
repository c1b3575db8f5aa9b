# SPDX-License-Identifier: GPL-3.0-or-later
"""C++ files include the standard headers that they use, or a header of ours that does.

One standard header often brings in another, and a newer compiler's may not."""

import re
import unittest

import qa_support as qa
from qa_support.tools import SOURCE

NAMES = {
    "algorithm": "all_of any_of clamp copy_if copy_n count_if find_if for_each generate "
                 "is_sorted max_element min_element minmax_element none_of nth_element "
                 "remove_if reverse rotate sort stable_sort transform unique upper_bound",
    "array": "array",
    "atomic": "atomic",
    "cstring": "memcpy memmove memset",
    "functional": "function",
    "limits": "numeric_limits",
    "mutex": "lock_guard mutex",
    "numeric": "accumulate gcd inner_product iota lcm partial_sum",
    "optional": "optional",
    "utility": "exchange",
}
ROOTS = [SOURCE / name for name in ("include", "lib", "python", "apps/bench", "tests")]

# What these include is not followed, so files that use them cannot be judged.
LIBRARIES = ("boost/", "Eigen/", "gnuradio/", "hwy/", "nlohmann/", "pmt/", "pybind11/")


def included_by(path, seen):
    """The names of other projects' headers that a file reaches through ours."""
    seen.add(path)
    names = set()
    for name in re.findall(r'#include [<"]([^>"]+)', path.read_text()):
        ours = [root / name for root in (path.parent, *ROOTS) if (root / name).is_file()]
        if not ours:
            names.add(name)
        elif ours[0] not in seen:
            names |= included_by(ours[0], seen)
    return names


class Includes(unittest.TestCase):
    def test_no_file_relies_on_what_a_standard_header_brings_in(self):
        files = [path for root in ROOTS for path in root.rglob("*")
                 if path.suffix in (".h", ".cc", ".cu", ".cuh")]
        self.assertGreater(len(files), 100)
        missing = []
        for path in files:
            reached = included_by(path, set())
            if any(name.startswith(LIBRARIES) for name in reached):
                continue
            used = set(re.findall(r"(?<!cuda::)std::(\w+)", path.read_text()))
            missing += [f"{path.relative_to(SOURCE)} lacks <{header}>"
                        for header, names in NAMES.items()
                        if header not in reached and used & set(names.split())]
        self.assertEqual(missing, [])


if __name__ == "__main__":
    qa.main()
