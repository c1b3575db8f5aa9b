# SPDX-License-Identifier: GPL-3.0-or-later
"""Pieces of C++ that the headers and the tables share."""

import json
import textwrap
from typing import Any, List

from .model import LICENCE, NOTICE

HEAD = f"// {LICENCE}\n// {NOTICE}\n// clang-format off\n"


def literal(value: Any) -> str:
    if value is None or value == []:
        return "{}"
    if isinstance(value, (list, tuple)):
        return f"{{{', '.join(map(literal, value))}}}"
    return json.dumps(value)


def comment(text: str, indent: str = "") -> List[str]:
    return [wrapped for line in text.splitlines() for wrapped in
            textwrap.wrap(line, 96, initial_indent=f"{indent}/// ",
                          subsequent_indent=f"{indent}///     ") or [f"{indent}///"]]


def with_list(start: str, items: List[str], end: str) -> str:
    """One line if it fits, or else a line for each item."""
    line = f"{start}{', '.join(items)}{end}"
    indent = "\n" + " " * (len(start) - len(start.lstrip()) + 4)
    return line if len(line) <= 96 else f"{start}{indent}{f',{indent}'.join(items)}{end}"
