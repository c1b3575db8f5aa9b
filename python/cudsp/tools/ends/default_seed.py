# SPDX-License-Identifier: GPL-3.0-or-later
"""The seed of a run that was given none.

It is a hash of the input. So a command repeats, but a run on another input, such as the tool's
own output, gets other noise and other fading.
"""

import contextlib
import hashlib
from typing import Iterator, Optional, Sequence

import numpy as np

from ..recordings.recording import Recording
from .inputs_outputs import Inputs

_FILE_PIECES, _PIECE = 64, 2**14
_PIPE_SAMPLES = 64  # few, since nothing goes out until they have come
_BYTES = 6  # any reader of JSON keeps so many exactly


def _of_file(recording: Recording, most: Optional[int]) -> Iterator[bytes]:
    """Pieces from all over it. Fading leaves silence as it is, so one must hold a signal."""
    length, is_silent = recording.length or 0, True
    yield str(length).encode()
    for first in range(0, length, max(_PIECE, length // _FILE_PIECES)):
        piece = recording.read(first, _PIECE)
        is_silent = is_silent and not piece.any()
        yield piece.tobytes()
    if is_silent:
        loud = (piece.tobytes() for piece in recording.pieces(most or length) if piece.any())
        yield next(loud, b"")


def _skip_silence(pipes: Sequence[Recording], most: Optional[int]) -> None:
    """In step, since one writer may feed them all. The run makes up what was skipped."""
    while pipes and pipes[0].samples.silence < (most or np.inf):
        pieces = [one.read(one.samples.silence, _PIECE, 1) for one in pipes]
        count = min(piece.shape[1] for piece in pieces)
        loud = np.flatnonzero(np.vstack([piece[:, :count] for piece in pieces]).any(axis=0))
        for one in pipes:
            one.samples.silence += int(loud[0]) if len(loud) else count
        if len(loud) or not count:
            break


def _of_pipes(pipes: Sequence[Recording], most: Optional[int],
              has_noise: bool) -> Iterator[bytes]:
    with contextlib.suppress(ValueError):  # the run meets it again, and keeps what came before
        if not has_noise:
            _skip_silence(pipes, most)
        for one in pipes:
            count = min(_PIPE_SAMPLES, most or _PIPE_SAMPLES)
            yield one.read(one.samples.silence, count).tobytes()


def of_recordings(recordings: Sequence[Recording], most: Optional[int], has_noise: bool,
                  addresses: Sequence[str] = ()) -> int:
    """Noise changes silence too, so with it there is no need to wait for a pipe's signal."""
    digest = hashlib.sha256(repr(list(addresses)).encode())
    for pieces in (*(_of_file(one, most) for one in recordings if not one.is_pipe),
                   _of_pipes([one for one in recordings if one.is_pipe], most, has_noise)):
        for piece in pieces:
            digest.update(piece)
    return int.from_bytes(digest.digest()[:_BYTES], "big")


def of_inputs(senders: Sequence[Inputs], has_noise: bool) -> int:
    """A live input cannot be seen in advance, so its address stands for it."""
    return of_recordings([one for inputs in senders for one in inputs.recordings],
                         senders[0].most if senders else None, has_noise,
                         [name for inputs in senders if inputs.live for name in inputs.names])
