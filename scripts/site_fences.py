# SPDX-License-Identifier: GPL-3.0-or-later
"""For MkDocs: drops the notes for the tests that follow a code block's language."""

import re
from typing import Any


def on_page_markdown(markdown: str, **_: Any) -> str:
    return re.sub(r"(?m)^(```\S+) .*", r"\1", markdown)
