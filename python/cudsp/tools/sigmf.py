# SPDX-License-Identifier: GPL-3.0-or-later
"""SigMF recordings: JSON metadata beside a file of interleaved channels."""

import copy
import json
import math
from pathlib import Path
from typing import Any, Dict, Optional, Tuple

from .. import __version__
from . import sample_format
from .recording import Recording

# These describe the bytes of the input's data file, so they are untrue of the output's.
_OF_THE_OLD_DATA = ("core:sha512", "core:dataset", "core:trailing_bytes", "core:data_doi",
                    "core:meta_doi", "core:metadata_only", "core:collection")


def is_sigmf(path: Path) -> bool:
    if path.suffix == ".sigmf":
        raise ValueError(f"{path} names a SigMF archive, which is a tar file; use the "
                         ".sigmf-meta file of an unpacked recording")
    return path.suffix in (".sigmf-meta", ".sigmf-data")


def pair(path: Path) -> Tuple[Path, Path]:
    """The data file and the metadata file."""
    return path.with_suffix(".sigmf-data"), path.with_suffix(".sigmf-meta")


class _Fields:
    """One object of the metadata. A null counts as absent."""

    def __init__(self, values: Any, name: str, path: Path) -> None:
        if not isinstance(values, dict):
            raise ValueError(f"{path} is not SigMF: {name} is missing or not a JSON object")
        self.values, self.path = values, path

    def get(self, key: str, kinds: Any, wanted: str, default: Any = None) -> Any:
        value = self.values.get(key)
        if value is not None and (not isinstance(value, kinds) or isinstance(value, bool)):
            raise self.refusal(key, wanted)
        return default if value is None else value

    def whole_number(self, key: str, least: int) -> int:
        wanted = f"a whole number of at least {least}"
        value = self.get(key, (int, float), wanted, least)
        if not least <= value < 2**63 or value != int(value):
            raise self.refusal(key, wanted)
        return int(value)

    def refusal(self, key: str, wanted: str) -> ValueError:
        shown = json.dumps(self.values[key])[:60] if key in self.values else "missing"
        return ValueError(f"{self.path}: {key} is {shown}; it must be {wanted}")


def read(path: Path) -> Recording:
    data_path, path = pair(path)
    try:
        metadata = json.loads(path.read_bytes())
    except (ValueError, RecursionError) as error:
        raise ValueError(f"{path} is not valid JSON: {error}") from None
    top = _Fields(metadata, "the top level", path)
    fields = _Fields(metadata.get("global"), '"global"', path)

    wanted = "a complex type such as cf32_le, ci16_le, ci8 or cu8"
    found = sample_format.from_datatype(fields.get("core:datatype", str, wanted, ""))
    if found is None:
        raise fields.refusal("core:datatype", wanted)
    rate = fields.get("core:sample_rate", (int, float), "a number")
    if rate is not None and not 0 < rate < math.inf:
        raise fields.refusal("core:sample_rate", "positive")
    fields.get("cudsp:channels", list, "a list")
    for extension in fields.get("core:extensions", list, "a list", []):
        _Fields(extension, "an extension", path)

    headers = [_Fields(capture, "a capture", path).whole_number("core:header_bytes", 0)
               for capture in top.get("captures", list, "a list", [])]
    if any(headers[1:]):
        raise ValueError(f"{path}: core:header_bytes is supported only on the first capture")
    dataset = fields.get("core:dataset", str, "a file name", data_path.name)
    if Path(dataset).name != dataset:
        raise fields.refusal("core:dataset", "the name of a file in the same folder")
    return Recording(path.parent / dataset, found, fields.whole_number("core:num_channels", 1),
                     rate, sum(headers), fields.whole_number("core:trailing_bytes", 0),
                     metadata, [path])


def describe(original: Optional[Dict[str, Any]], datatype: str, channels: int,
             settings: Dict[str, Any]) -> bytes:
    """The output's metadata: the input's, with `settings` added to cudsp:channels."""
    metadata = copy.deepcopy(original) if original else {"global": {}}
    fields = metadata["global"]
    for key in _OF_THE_OLD_DATA:
        fields.pop(key, None)
    fields.setdefault("core:version", "1.0.0")
    fields.update({"core:datatype": datatype, "core:num_channels": channels,
                   "core:sample_rate": settings["sample_rate"]})
    others = [one for one in fields.get("core:extensions") or [] if one.get("name") != "cudsp"]
    fields["core:extensions"] = [*others,
                                 {"name": "cudsp", "version": __version__, "optional": True}]
    fields["cudsp:channels"] = [*(fields.get("cudsp:channels") or []), settings]

    metadata["captures"] = metadata.get("captures") or [{"core:sample_start": 0}]
    metadata["annotations"] = metadata.get("annotations") or []
    for capture in metadata["captures"]:
        capture.pop("core:header_bytes", None)
    return (json.dumps(metadata, indent=4) + "\n").encode()
