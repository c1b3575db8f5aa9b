# SPDX-License-Identifier: GPL-3.0-or-later
"""SigMF recordings: metadata and a file of interleaved channels, apart or in an archive."""

import hashlib
import lzma
import os
import tarfile
import zipfile
import zlib
from pathlib import Path, PurePosixPath
from typing import Any, Callable, Dict, Iterable, Iterator, Optional, Tuple

from ..common import copy_names
from ..common.command import progress_bar, warn
from ..common.input_file import PIECE_BYTES, InputFile, spooled
from . import sample_format, sigmf_metadata
from .payload import Span
from .recording import Recording
from .sigmf_metadata import START, Fields

_DATA, _META = ".sigmf-data", ".sigmf-meta"
_ARCHIVES = (".sigmf", ".sigmf.gz", ".sigmf.xz", ".sigmf.zip")
_DAMAGE = (tarfile.TarError, zipfile.BadZipFile, EOFError, zlib.error, lzma.LZMAError)
_ALWAYS_CHECKED_BYTES = 2**26


def is_pair(path: Path) -> bool:
    return copy_names.plain(path).suffix.lower() in (_DATA, _META)


def is_archive(path: Path) -> bool:
    return path.name.lower().endswith(_ARCHIVES)


def pair(path: Path) -> Tuple[Path, Path]:
    """The data file and the metadata file; the other's extension has the case of this one's."""
    plain = copy_names.plain(path)
    data, meta = (plain if plain.suffix.lower() == suffix else
                  plain.with_suffix(suffix.upper() if plain.suffix.isupper() else suffix)
                  for suffix in (_DATA, _META))
    return Path(f"{data}{copy_names.ending(path)}"), Path(f"{meta}{copy_names.ending(path)}")


def _in_any_case(path: Path) -> Path:
    """Windows, where it may have been written, tells no case from another."""
    if not path.exists() and os.access(path.parent, os.R_OK) and path.parent.is_dir():
        alike = [one for one in path.parent.iterdir() if one.name.lower() == path.name.lower()]
        if len(alike) == 1:
            return alike[0]
    return path


def find(path: Path) -> Optional[Path]:
    """The recording that `path` names, perhaps without its extension."""
    if is_pair(path) or is_archive(path):
        return path
    if path.exists() and not path.is_dir():
        return None
    named = (_in_any_case(Path(f"{path}{ending}")) for ending in (_META, *_ARCHIVES))
    return next((one for one in named if one.is_file()), None)


def _unpack(path: Path, members: Dict[str, Any], open_member: Callable[[Any], Any]
            ) -> Tuple[Fields, Any]:
    """The metadata, and the member that holds the samples."""
    def only(names: Iterable[str], what: str) -> str:
        # macOS adds a ._NAME beside each file.
        found = [name for name in names if not PurePosixPath(name).name.startswith("._")]
        if len(found) != 1:
            raise ValueError(f"{path} holds {len(found)} {what}, not one; unpack it, and name "
                             "the recording that you mean")
        return found[0]

    meta = only((name for name in members if name.lower().endswith(_META)), f"{_META} files")
    metadata = sigmf_metadata.parse(open_member(members[meta]).read(), path)
    dataset = metadata["global"].get("core:dataset", pair(Path(meta))[0].name)
    data = str(PurePosixPath(meta).with_name(dataset)).lower()
    return metadata, members[only((name for name in members
                                   if str(PurePosixPath(name)).lower() == data),
                                  f"files named {data}")]


def _read_archive(path: Path) -> Tuple[Fields, InputFile]:
    file = InputFile(path)
    try:
        if file.read(0, 4) == b"PK\3\4":
            with zipfile.ZipFile(path) as zipped:
                metadata, data = _unpack(path, {one: one for one in zipped.namelist()},
                                         zipped.open)
                return metadata, spooled(path, zipped.open(data))
        with open(path, "rb") as plain, tarfile.open(fileobj=plain) as tar:
            metadata, data = _unpack(path, {one.name: one for one in tar if one.isfile()},
                                     tar.extractfile)
            if tar.fileobj is not plain or data.issparse():
                return metadata, spooled(path, tar.extractfile(data))
    except _DAMAGE as error:
        raise ValueError(f"{path} is truncated, or not a SigMF archive: "
                         f"{str(error).splitlines()[0].rstrip(':')}") from None
    file.narrow(data.offset_data, data.size)
    return metadata, file


def _has_checksum(file: InputFile, size: int, stated: str) -> bool:
    digest = hashlib.sha512()
    with progress_bar("checking", size, "B") as bar:
        for offset in range(0, size, PIECE_BYTES):
            digest.update(file.read(offset, PIECE_BYTES))
            bar.update(PIECE_BYTES)
    return digest.hexdigest() == stated


def _spans(file: InputFile, metadata: Fields, item_bytes: int) -> Iterator[Span]:
    first, offset, done = sigmf_metadata.first_index(metadata), 0, 0
    for index, capture in enumerate(metadata["captures"]):
        if header_bytes := capture.get("core:header_bytes"):
            size = (capture[START] - first if index else 0) * item_bytes - done
            yield offset, size
            offset, done = offset + size + header_bytes, done + size
    trailer = metadata["global"].get("core:trailing_bytes", 0)
    if trailer and file.size is None:
        raise ValueError(f"{file.path} has bytes after its samples, so it cannot be a pipe")
    if file.size is not None and offset > file.size - trailer:
        raise ValueError(f"{file.path} is truncated: it ends within its headers or trailer")
    yield offset, None if file.size is None else file.size - trailer - offset


def read(path: Path, most: Optional[int]) -> Recording:
    """A large file's checksum is not checked if only the first `most` samples are wanted."""
    if is_archive(path):
        metadata, file = _read_archive(path)
    else:
        data, meta = pair(path)
        meta = _in_any_case(meta)
        metadata = sigmf_metadata.parse(meta.read_bytes(), meta)
        name = metadata["global"].get("core:dataset", data.name)
        path, file = meta, InputFile(_in_any_case(meta.with_name(name)))
    fields = metadata["global"]
    form, channels = sample_format.named(fields["core:datatype"]), fields.get(
        "core:num_channels", 1)
    rate = fields.get("core:sample_rate")
    recording = Recording(file, form, channels, rate and float(rate),
                          list(_spans(file, metadata, channels * form.sample_bytes)), metadata,
                          [path])
    if file.size is None or recording.length is None:
        return recording

    marked = sigmf_metadata.marked_length(metadata)
    if marked > recording.length:
        warn(f"{file.path} seems to be truncated: it has {recording.length} samples, but its "
             f"captures and annotations reach to {marked}")
    affordable = most is None or most >= recording.length or file.size <= _ALWAYS_CHECKED_BYTES
    checksum = fields.get("core:sha512")
    if checksum and affordable and not _has_checksum(file, file.size, checksum):
        warn(f"{file.path} does not match its checksum, core:sha512, so it is truncated "
             "or changed")
    return recording
