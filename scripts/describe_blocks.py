# SPDX-License-Identifier: GPL-3.0-or-later
"""Writes all that comes from the descriptions. The first step needs no build.

    /usr/bin/python3 scripts/describe_blocks.py --sources    # C++ and Python
    ninja -C build cudsp_python
    PYTHONPATH=build/python /usr/bin/python3 scripts/describe_blocks.py    # and all the rest
"""

import argparse
from pathlib import Path
from typing import Dict

from describe.bench_cases import bench_cases
from describe.headers import headers
from describe.model import NOTICE, ROOT, descriptions
from describe.python_classes import python_classes
from describe.tables import tables


def sources() -> Dict[Path, str]:
    described = descriptions()
    return {**headers(described), **tables(described), **python_classes(described),
            **bench_cases(described)}


def files() -> Dict[Path, str]:
    # These read the help of what is written in Python or bound by hand.
    from describe.grc import descriptors
    from describe.reference import reference_page
    from describe.stubs import stubs

    described = descriptions()
    return {**sources(), **descriptors(described), **stubs(),
            ROOT / "docs/reference/reference.md":
            f"<!-- {NOTICE} -->\n{reference_page(described)}"}


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__,
                                     formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--sources", action="store_true", help="write only what a build needs")
    for path, text in (sources() if parser.parse_args().sources else files()).items():
        if not path.exists() or path.read_text(encoding="utf-8") != text:  # which would rebuild
            path.write_text(text, encoding="utf-8")
