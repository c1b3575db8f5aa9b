# SPDX-License-Identifier: GPL-3.0-or-later
"""Tells ZeroMQ addresses from the names of files, and from each other."""

import os
import re

_HALF_AN_ADDRESS = re.compile(
    r"(?i)(localhost|\d+(\.\d+){3})(:\d*)?|\*?:\d+|(tcp|ipc|udp)(:|//).*")


def is_address(name: str) -> bool:
    """Raises ValueError for a name that would be a file's, but looks like an address."""
    if "://" not in name and _HALF_AN_ADDRESS.fullmatch(name):
        raise ValueError(f"{name} is not an address such as tcp://127.0.0.1:2000; for a file, "
                         f"write ./{name}")
    return "://" in name


def endpoint_of(address: str) -> str:
    """The same text for all spellings of one address."""
    scheme, _, rest = address.partition("://")
    if scheme == "ipc":
        return os.path.realpath(rest)
    return re.sub(r"//(localhost|\*|0\.0\.0\.0):", "//127.0.0.1:", address)
