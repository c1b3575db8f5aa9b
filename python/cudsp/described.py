# SPDX-License-Identifier: GPL-3.0-or-later
# Written by scripts/describe_blocks.py; do not edit.
# flake8: noqa
"""The blocks that have a description."""

from os import fspath as _fspath
from typing import Any, Iterable, List, Optional

from .cudsp_python import (_block, _composite_block, _invoke, _sync_block, _sync_decimator,
                           _sync_interpolator, fresh_seed as _fresh_seed)


def _analog() -> Any:
    from gnuradio import analog
    return analog


def _part(block_class: Any, *place: Any) -> Any:
    part = block_class.__new__(block_class)
    block_class.__base__.__init__(part, *place)
    return part


def _seed_or_fresh(seed: Any) -> Any:
    return _fresh_seed() if seed is None else seed


class file_source(_sync_block):
    """Reads items from a file, with several threads, or from a pipe, as they come.

    It runs on the CPU whatever its device, and fills the buffer from which a GPU block uploads.

    itemsize: bytes in an item.
    filename: a file or a pipe.
    repeat: starts a file again at its end.
    offset: the first item; at least 0.
    len: how many items, or 0 for all; at least 0.
    device: 'auto', 'cpu', 'cuda' or 'cuda:N'.
    """

    def __init__(self, itemsize: int, filename: Any, repeat: bool = False, offset: int = 0, len: int = 0, device: str = "auto") -> None:
        _sync_block.__init__(self, "file_source", (itemsize, _fspath(filename), repeat, offset, len), device)

    def seek(self, seek_point: int, whence: int) -> bool:
        """In items, within the part that is read. With SEEK_END it counts backwards. False if it cannot."""
        return _invoke(self, "file_source", "seek", seek_point, whence)

    def open(self, filename: Any, repeat: bool, offset: int = 0, len: int = 0) -> None:
        """Goes on with another file."""
        _invoke(self, "file_source", "open", _fspath(filename), repeat, offset, len)

    def close(self) -> None:
        """Ends the stream."""
        _invoke(self, "file_source", "close")

    def set_begin_tag(self, val: Any) -> None:
        """Unless it is PMT_NIL, this key tags the first item of each pass with the pass's number."""
        _invoke(self, "file_source", "set_begin_tag", val)


class file_sink(_sync_block):
    """Writes items to a file or a pipe. A failed write ends it with an error, and what was written
        stays.

    It runs on the CPU whatever its device.

    itemsize: bytes in an item.
    filename: a file or a pipe.
    append: keeps what the file holds.
    device: 'auto', 'cpu', 'cuda' or 'cuda:N'.
    """

    def __init__(self, itemsize: int, filename: Any, append: bool = False, device: str = "auto") -> None:
        _sync_block.__init__(self, "file_sink", (itemsize, _fspath(filename), append), device)

    def open(self, filename: Any) -> bool:
        """Goes on in another file. False if that cannot be opened."""
        return _invoke(self, "file_sink", "open", _fspath(filename))

    def close(self) -> None:
        """Drops the items until the next open()."""
        _invoke(self, "file_sink", "close")

    def set_unbuffered(self, unbuffered: bool) -> None:
        """Has no effect, since items are always written at once."""
        _invoke(self, "file_sink", "set_unbuffered", unbuffered)

    def do_update(self) -> None:
        """Has no effect, since open() and close() act at once."""
        _invoke(self, "file_sink", "do_update")


class interleave(_block):
    """Takes items from each input in turn.

    itemsize: bytes in an item.
    blocksize: items in a turn.
    device: 'auto', 'cpu', 'cuda' or 'cuda:N'.
    """

    def __init__(self, itemsize: int, blocksize: int = 1, device: str = "auto") -> None:
        _block.__init__(self, "interleave", (itemsize, blocksize), device)


class deinterleave(_block):
    """Gives items to each output in turn.

    itemsize: bytes in an item.
    blocksize: items in a turn.
    device: 'auto', 'cpu', 'cuda' or 'cuda:N'.
    """

    def __init__(self, itemsize: int, blocksize: int = 1, device: str = "auto") -> None:
        _block.__init__(self, "deinterleave", (itemsize, blocksize), device)


class stream_to_streams(_sync_decimator):
    """Gives an item to each output in turn.

    itemsize: bytes in an item.
    nstreams: the number of outputs.
    device: 'auto', 'cpu', 'cuda' or 'cuda:N'.
    """

    def __init__(self, itemsize: int, nstreams: int, device: str = "auto") -> None:
        _sync_decimator.__init__(self, "stream_to_streams", (itemsize, nstreams), device)


class keep_one_in_n(_block):
    """Keeps the last of every n items.

    itemsize: bytes in an item.
    n: items in a group. A change starts the count again; at least 1.
    device: 'auto', 'cpu', 'cuda' or 'cuda:N'.
    """

    def __init__(self, itemsize: int, n: int, device: str = "auto") -> None:
        _block.__init__(self, "keep_one_in_n", (itemsize, n), device)

    def set_n(self, n: int) -> None:
        """Changes n: items in a group. A change starts the count again; at least 1."""
        _invoke(self, "keep_one_in_n", "set_n", n)


class keep_m_in_n(_block):
    """Keeps m of every n items. Each setter starts a new group.

    itemsize: bytes in an item.
    m: items that are kept; at most n.
    n: items in a group.
    offset: the first that is kept. Those past the group's end come from its start.
    device: 'auto', 'cpu', 'cuda' or 'cuda:N'.
    """

    def __init__(self, itemsize: int, m: int, n: int, offset: int, device: str = "auto") -> None:
        _block.__init__(self, "keep_m_in_n", (itemsize, m, n, offset), device)

    def set_m(self, m: int) -> None:
        _invoke(self, "keep_m_in_n", "set_m", m)

    def set_n(self, n: int) -> None:
        _invoke(self, "keep_m_in_n", "set_n", n)

    def set_offset(self, offset: int) -> None:
        _invoke(self, "keep_m_in_n", "set_offset", offset)

    def set_pattern(self, m: int, n: int, offset: int) -> None:
        """For values that are valid only together."""
        _invoke(self, "keep_m_in_n", "set_pattern", m, n, offset)


class null_source(_sync_block):
    """Gives zeros on any number of outputs.

    sizeof_stream_item: bytes in an item.
    device: 'auto', 'cpu', 'cuda' or 'cuda:N'.
    """

    def __init__(self, sizeof_stream_item: int, device: str = "auto") -> None:
        _sync_block.__init__(self, "null_source", (sizeof_stream_item,), device)


class null_sink(_sync_block):
    """Discards its inputs where they are, so nothing is downloaded for it.

    sizeof_stream_item: bytes in an item.
    device: 'auto', 'cpu', 'cuda' or 'cuda:N'.
    """

    def __init__(self, sizeof_stream_item: int, device: str = "auto") -> None:
        _sync_block.__init__(self, "null_sink", (sizeof_stream_item,), device)


class copy(_block):
    """Copies each input to its output, or while disabled drops it.

    The port en takes a bool.

    itemsize: bytes in an item.
    device: 'auto', 'cpu', 'cuda' or 'cuda:N'.
    """

    def __init__(self, itemsize: int, device: str = "auto") -> None:
        _block.__init__(self, "copy", (itemsize,), device)

    def enabled(self) -> bool:
        return _invoke(self, "copy", "enabled")

    def set_enabled(self, enable: bool) -> None:
        _invoke(self, "copy", "set_enabled", enable)


class head(_sync_block):
    """Passes the first items, and then ends. The output is optional.

    sizeof_stream_item: bytes in an item.
    nitems: how many; at least 0.
    device: 'auto', 'cpu', 'cuda' or 'cuda:N'.
    """

    def __init__(self, sizeof_stream_item: int, nitems: int, device: str = "auto") -> None:
        _sync_block.__init__(self, "head", (sizeof_stream_item, nitems), device)

    def reset(self) -> None:
        """Starts the count again. A new run does not."""
        _invoke(self, "head", "reset")

    def set_length(self, nitems: int) -> None:
        _invoke(self, "head", "set_length", nitems)


class skiphead(_block):
    """Drops the first items.

    itemsize: bytes in an item.
    nitems_to_skip: how many; at least 0.
    device: 'auto', 'cpu', 'cuda' or 'cuda:N'.
    """

    def __init__(self, itemsize: int, nitems_to_skip: int, device: str = "auto") -> None:
        _block.__init__(self, "skiphead", (itemsize, nitems_to_skip), device)


class delay(_block):
    """Puts zeros before each stream.

    The port dly takes a number, or a pair that ends in one.

    itemsize: bytes in an item.
    delay: how many. While it runs, a longer one inserts zeros and a shorter skips items; at least
        0.
    device: 'auto', 'cpu', 'cuda' or 'cuda:N'.
    """

    def __init__(self, itemsize: int, delay: int, device: str = "auto") -> None:
        _block.__init__(self, "delay", (itemsize, delay), device)

    def dly(self) -> int:
        """The present dly."""
        return _invoke(self, "delay", "dly")

    def set_dly(self, d: int) -> None:
        """Changes delay: how many. While it runs, a longer one inserts zeros and a shorter skips items; at
            least 0.
        """
        _invoke(self, "delay", "set_dly", d)


class stream_to_vector(_sync_decimator):
    """Joins items into vectors. A last one that is not full is dropped.

    itemsize: bytes in an item.
    nitems_per_block: items in a vector; at least 1.
    device: 'auto', 'cpu', 'cuda' or 'cuda:N'.
    """

    def __init__(self, itemsize: int, nitems_per_block: int, device: str = "auto") -> None:
        _sync_decimator.__init__(self, "stream_to_vector", (itemsize, nitems_per_block), device)


class vector_to_stream(_sync_interpolator):
    """Splits vectors into their items.

    itemsize: bytes in an item.
    nitems_per_block: items in a vector; at least 1.
    device: 'auto', 'cpu', 'cuda' or 'cuda:N'.
    """

    def __init__(self, itemsize: int, nitems_per_block: int, device: str = "auto") -> None:
        _sync_interpolator.__init__(self, "vector_to_stream", (itemsize, nitems_per_block), device)


class stream_to_tagged_stream(_sync_block):
    """Marks each packet with a tag that holds its length.

    itemsize: bytes in an item.
    vlen: such items in a vector.
    packet_len: vectors in a packet; at least 1.
    len_tag_key: the tags' key.
    device: 'auto', 'cpu', 'cuda' or 'cuda:N'.
    """

    def __init__(self, itemsize: int, vlen: int, packet_len: int, len_tag_key: str, device: str = "auto") -> None:
        _sync_block.__init__(self, "stream_to_tagged_stream", (itemsize, vlen, packet_len, len_tag_key), device)

    def set_packet_len(self, packet_len: int) -> None:
        """Changes the distance between tags, from the next one on."""
        _invoke(self, "stream_to_tagged_stream", "set_packet_len", packet_len)

    def set_packet_len_pmt(self, packet_len: int) -> None:
        """Changes the value in the tags."""
        _invoke(self, "stream_to_tagged_stream", "set_packet_len_pmt", packet_len)


class repeat(_block):
    """Gives each item several times.

    The port interpolation takes a pair that ends in that number.

    itemsize: bytes in an item.
    repeat: how often. A change holds from the next input item on.
    device: 'auto', 'cpu', 'cuda' or 'cuda:N'.
    """

    def __init__(self, itemsize: int, repeat: int, device: str = "auto") -> None:
        _block.__init__(self, "repeat", (itemsize, repeat), device)

    def interpolation(self) -> int:
        """The present interpolation."""
        return _invoke(self, "repeat", "interpolation")

    def set_interpolation(self, interp: int) -> None:
        """Changes repeat: how often. A change holds from the next input item on."""
        _invoke(self, "repeat", "set_interpolation", interp)


class selector(_block):
    """Copies one input to one output. Idle inputs lose as many items, and are not uploaded.

    The port en takes a bool; iindex and oindex take a pair that ends in an index.

    itemsize: bytes in an item.
    input_index: the input, from 0.
    output_index: the output, from 0.
    device: 'auto', 'cpu', 'cuda' or 'cuda:N'.
    """

    def __init__(self, itemsize: int, input_index: int, output_index: int, device: str = "auto") -> None:
        _block.__init__(self, "selector", (itemsize, input_index, output_index), device)

    def input_index(self) -> int:
        """The present input_index."""
        return _invoke(self, "selector", "input_index")

    def set_input_index(self, input_index: int) -> None:
        """Changes input_index: the input, from 0."""
        _invoke(self, "selector", "set_input_index", input_index)

    def output_index(self) -> int:
        """The present output_index."""
        return _invoke(self, "selector", "output_index")

    def set_output_index(self, output_index: int) -> None:
        """Changes output_index: the output, from 0."""
        _invoke(self, "selector", "set_output_index", output_index)

    def enabled(self) -> bool:
        return _invoke(self, "selector", "enabled")

    def set_enabled(self, enable: bool) -> None:
        _invoke(self, "selector", "set_enabled", enable)


class throttle(_sync_block):
    """Passes items at a given mean rate, and leaves them on the GPU.

    It passes at most 10 ms of them at once. The output is optional.

    itemsize: bytes in an item.
    samples_per_sec: items a second.
    ignore_tags: else an rx_rate tag sets the rate from its item on.
    maximum_items_per_chunk: the most items that pass at once, or 0 for no such limit; at least 0.
    device: 'auto', 'cpu', 'cuda' or 'cuda:N'.
    """

    def __init__(self, itemsize: int, samples_per_sec: float, ignore_tags: bool = True, maximum_items_per_chunk: int = 0, device: str = "auto") -> None:
        _sync_block.__init__(self, "throttle", (itemsize, samples_per_sec, ignore_tags, maximum_items_per_chunk), device)

    def sample_rate(self) -> float:
        """The present sample_rate."""
        return _invoke(self, "throttle", "sample_rate")

    def set_sample_rate(self, rate: float) -> None:
        """Changes samples_per_sec: items a second."""
        _invoke(self, "throttle", "set_sample_rate", rate)

    def maximum_items_per_chunk(self) -> int:
        """The present maximum_items_per_chunk."""
        return _invoke(self, "throttle", "maximum_items_per_chunk")

    def set_maximum_items_per_chunk(self, maximum_items_per_chunk: int) -> None:
        """Changes maximum_items_per_chunk: the most items that pass at once, or 0 for no such limit; at
            least 0.
        """
        _invoke(self, "throttle", "set_maximum_items_per_chunk", maximum_items_per_chunk)


class vector_source_c(_sync_block):
    """Gives the samples of a list, which it keeps on its device.

    data: the samples, up to 512 MiB.
    repeat: whether to give them over and over.
    vlen: samples in an item.
    tags: their offsets count items from the start of the data.
    device: 'auto', 'cpu', 'cuda' or 'cuda:N'.
    """

    def __init__(self, data: Iterable[complex], repeat: bool = False, vlen: int = 1, tags: Iterable[Any] = [], device: str = "auto") -> None:
        _sync_block.__init__(self, "vector_source_c", (data, repeat, vlen, tags), device)

    def set_data(self, data: Iterable[complex], tags: Iterable[Any] = []) -> None:
        """Rewinds too."""
        _invoke(self, "vector_source_c", "set_data", data, tags)

    def set_repeat(self, repeat: bool) -> None:
        _invoke(self, "vector_source_c", "set_repeat", repeat)

    def rewind(self) -> None:
        _invoke(self, "vector_source_c", "rewind")


class vector_source_f(_sync_block):
    """Gives the samples of a list, which it keeps on its device.

    data: the samples, up to 512 MiB.
    repeat: whether to give them over and over.
    vlen: samples in an item.
    tags: their offsets count items from the start of the data.
    device: 'auto', 'cpu', 'cuda' or 'cuda:N'.
    """

    def __init__(self, data: Iterable[float], repeat: bool = False, vlen: int = 1, tags: Iterable[Any] = [], device: str = "auto") -> None:
        _sync_block.__init__(self, "vector_source_f", (data, repeat, vlen, tags), device)

    def set_data(self, data: Iterable[float], tags: Iterable[Any] = []) -> None:
        """Rewinds too."""
        _invoke(self, "vector_source_f", "set_data", data, tags)

    def set_repeat(self, repeat: bool) -> None:
        _invoke(self, "vector_source_f", "set_repeat", repeat)

    def rewind(self) -> None:
        _invoke(self, "vector_source_f", "rewind")


class vector_source_i(_sync_block):
    """Gives the samples of a list, which it keeps on its device.

    data: the samples, up to 512 MiB.
    repeat: whether to give them over and over.
    vlen: samples in an item.
    tags: their offsets count items from the start of the data.
    device: 'auto', 'cpu', 'cuda' or 'cuda:N'.
    """

    def __init__(self, data: Iterable[int], repeat: bool = False, vlen: int = 1, tags: Iterable[Any] = [], device: str = "auto") -> None:
        _sync_block.__init__(self, "vector_source_i", (data, repeat, vlen, tags), device)

    def set_data(self, data: Iterable[int], tags: Iterable[Any] = []) -> None:
        """Rewinds too."""
        _invoke(self, "vector_source_i", "set_data", data, tags)

    def set_repeat(self, repeat: bool) -> None:
        _invoke(self, "vector_source_i", "set_repeat", repeat)

    def rewind(self) -> None:
        _invoke(self, "vector_source_i", "rewind")


class vector_source_s(_sync_block):
    """Gives the samples of a list, which it keeps on its device.

    data: the samples, up to 512 MiB.
    repeat: whether to give them over and over.
    vlen: samples in an item.
    tags: their offsets count items from the start of the data.
    device: 'auto', 'cpu', 'cuda' or 'cuda:N'.
    """

    def __init__(self, data: Iterable[int], repeat: bool = False, vlen: int = 1, tags: Iterable[Any] = [], device: str = "auto") -> None:
        _sync_block.__init__(self, "vector_source_s", (data, repeat, vlen, tags), device)

    def set_data(self, data: Iterable[int], tags: Iterable[Any] = []) -> None:
        """Rewinds too."""
        _invoke(self, "vector_source_s", "set_data", data, tags)

    def set_repeat(self, repeat: bool) -> None:
        _invoke(self, "vector_source_s", "set_repeat", repeat)

    def rewind(self) -> None:
        _invoke(self, "vector_source_s", "rewind")


class vector_source_b(_sync_block):
    """Gives the samples of a list, which it keeps on its device.

    data: the samples, up to 512 MiB.
    repeat: whether to give them over and over.
    vlen: samples in an item.
    tags: their offsets count items from the start of the data.
    device: 'auto', 'cpu', 'cuda' or 'cuda:N'.
    """

    def __init__(self, data: Iterable[int], repeat: bool = False, vlen: int = 1, tags: Iterable[Any] = [], device: str = "auto") -> None:
        _sync_block.__init__(self, "vector_source_b", (data, repeat, vlen, tags), device)

    def set_data(self, data: Iterable[int], tags: Iterable[Any] = []) -> None:
        """Rewinds too."""
        _invoke(self, "vector_source_b", "set_data", data, tags)

    def set_repeat(self, repeat: bool) -> None:
        _invoke(self, "vector_source_b", "set_repeat", repeat)

    def rewind(self) -> None:
        _invoke(self, "vector_source_b", "rewind")


class channel_model(_block):
    """The twin of channels.channel_model: resample, filter, rotate, add noise.

    r[n] = x(3 + n epsilon), and y[n] = exp(j 2 pi f n) (h * r)[n] + w[n]. A tag at input i goes
    to output round(i / epsilon).

    noise_voltage: the noise's RMS amplitude, I and Q together; -1e15 to 1e15.
    frequency_offset: f, in cycles a sample.
    epsilon: the ratio of the two sample clocks; 1 / 1024 to 1024.
    taps: h, the multipath.
    noise_seed: the same seed, 0 too, gives the same noise on any device. With none, it shares its
        noise with no other.
    block_tags: drops all tags.
    device: 'auto', 'cpu', 'cuda' or 'cuda:N'.
    """

    def __init__(self, noise_voltage: float = 0.0, frequency_offset: float = 0.0, epsilon: float = 1.0, taps: Iterable[complex] = [1], noise_seed: Optional[float] = None, block_tags: bool = False, device: str = "auto") -> None:
        _block.__init__(self, "channel_model", (noise_voltage, frequency_offset, epsilon, taps, _seed_or_fresh(noise_seed), block_tags), device)

    def noise_voltage(self) -> float:
        """The present noise_voltage."""
        return _invoke(self, "channel_model", "noise_voltage")

    def set_noise_voltage(self, noise_voltage: float) -> None:
        """Changes noise_voltage: the noise's RMS amplitude, I and Q together; -1e15 to 1e15."""
        _invoke(self, "channel_model", "set_noise_voltage", noise_voltage)

    def frequency_offset(self) -> float:
        """The present frequency_offset."""
        return _invoke(self, "channel_model", "frequency_offset")

    def set_frequency_offset(self, frequency_offset: float) -> None:
        """Changes frequency_offset: f, in cycles a sample."""
        _invoke(self, "channel_model", "set_frequency_offset", frequency_offset)

    def timing_offset(self) -> float:
        """The present timing_offset."""
        return _invoke(self, "channel_model", "timing_offset")

    def set_timing_offset(self, epsilon: float) -> None:
        """Changes epsilon: the ratio of the two sample clocks; 1 / 1024 to 1024."""
        _invoke(self, "channel_model", "set_timing_offset", epsilon)

    def taps(self) -> List[complex]:
        """The taps, with zeros at the end up to two."""
        return _invoke(self, "channel_model", "taps")

    def set_taps(self, taps: Iterable[complex]) -> None:
        """None at all mute the signal."""
        _invoke(self, "channel_model", "set_taps", taps)

    def blocks_tags(self) -> bool:
        """The argument block_tags."""
        return _invoke(self, "channel_model", "blocks_tags")


class fading_model(_sync_block):
    """Flat fading with a mean gain of 1, and no delay.

    N: has no effect.
    fDTs: the maximum Doppler over the sample rate, up to 0.1.
    LOS: adds a line of sight to the first path.
    K: its power over that of what fades.
    seed: the same seed gives the same channel; None gives its own.
    device: 'auto', 'cpu', 'cuda' or 'cuda:N'.
    """

    def __init__(self, N: int, fDTs: float = 0.01, LOS: bool = True, K: float = 4, seed: Optional[int] = None, device: str = "auto") -> None:
        _sync_block.__init__(self, "fading_model", (N, fDTs, LOS, K, _seed_or_fresh(seed)), device)

    def fDTs(self) -> float:
        """The present fDTs."""
        return _invoke(self, "fading_model", "fDTs")

    def set_fDTs(self, fDTs: float) -> None:
        """Changes fDTs: the maximum Doppler over the sample rate, up to 0.1."""
        _invoke(self, "fading_model", "set_fDTs", fDTs)

    def K(self) -> float:
        """The present K."""
        return _invoke(self, "fading_model", "K")

    def set_K(self, K: float) -> None:
        """Changes K: its power over that of what fades."""
        _invoke(self, "fading_model", "set_K", K)

    def step(self) -> float:
        return _invoke(self, "fading_model", "step")

    def set_step(self, step: float) -> None:
        """It is kept as stock's is, and has no effect."""
        _invoke(self, "fading_model", "set_step", step)


class selective_fading_model(_sync_block):
    """Paths that fade independently. The signal and its tags come 8 samples late.

    N: has no effect.
    fDTs: the maximum Doppler over the sample rate, up to 0.1.
    LOS: adds a line of sight to the first path.
    K: its power over that of what fades.
    seed: the same seed gives the same channel; None gives its own.
    delays: of the paths, in samples.
    mags: their rms amplitudes.
    ntaps: has no effect.
    device: 'auto', 'cpu', 'cuda' or 'cuda:N'.
    """

    def __init__(self, N: int, fDTs: float, LOS: bool, K: float, seed: Optional[int], delays: Iterable[float], mags: Iterable[float], ntaps: int, device: str = "auto") -> None:
        _sync_block.__init__(self, "selective_fading_model", (N, fDTs, LOS, K, _seed_or_fresh(seed), delays, mags, ntaps), device)

    def fDTs(self) -> float:
        """The present fDTs."""
        return _invoke(self, "selective_fading_model", "fDTs")

    def set_fDTs(self, fDTs: float) -> None:
        """Changes fDTs: the maximum Doppler over the sample rate, up to 0.1."""
        _invoke(self, "selective_fading_model", "set_fDTs", fDTs)

    def K(self) -> float:
        """The present K."""
        return _invoke(self, "selective_fading_model", "K")

    def set_K(self, K: float) -> None:
        """Changes K: its power over that of what fades."""
        _invoke(self, "selective_fading_model", "set_K", K)

    def step(self) -> float:
        return _invoke(self, "selective_fading_model", "step")

    def set_step(self, step: float) -> None:
        """It is kept as stock's is, and has no effect."""
        _invoke(self, "selective_fading_model", "set_step", step)


class noise_source_c(_sync_block):
    """White noise, scaled as analog.noise_source's.

    type: analog.GR_UNIFORM or GR_GAUSSIAN; for real noise also GR_LAPLACIAN or GR_IMPULSE.
    ampl: for Gaussian noise the RMS amplitude, I and Q together.
    seed: the same seed, 0 too, gives the same noise on any device. With none, it shares its noise
        with no other.
    device: 'auto', 'cpu', 'cuda' or 'cuda:N'.
    """

    def __init__(self, type: int, ampl: float, seed: Optional[int] = None, device: str = "auto") -> None:
        _sync_block.__init__(self, "noise_source_c", (type, ampl, _seed_or_fresh(seed)), device)

    def type(self) -> int:
        """The present type."""
        return _analog().noise_type_t(_invoke(self, "noise_source_c", "type"))

    def set_type(self, type: int) -> None:
        """Changes type: analog.GR_UNIFORM or GR_GAUSSIAN; for real noise also GR_LAPLACIAN or GR_IMPULSE."""
        _invoke(self, "noise_source_c", "set_type", type)

    def amplitude(self) -> float:
        """The present amplitude."""
        return _invoke(self, "noise_source_c", "amplitude")

    def set_amplitude(self, ampl: float) -> None:
        """Changes ampl: for Gaussian noise the RMS amplitude, I and Q together."""
        _invoke(self, "noise_source_c", "set_amplitude", ampl)


class noise_source_f(_sync_block):
    """White noise, scaled as analog.noise_source's.

    type: analog.GR_UNIFORM or GR_GAUSSIAN; for real noise also GR_LAPLACIAN or GR_IMPULSE.
    ampl: for Gaussian noise the RMS amplitude, I and Q together.
    seed: the same seed, 0 too, gives the same noise on any device. With none, it shares its noise
        with no other.
    device: 'auto', 'cpu', 'cuda' or 'cuda:N'.
    """

    def __init__(self, type: int, ampl: float, seed: Optional[int] = None, device: str = "auto") -> None:
        _sync_block.__init__(self, "noise_source_f", (type, ampl, _seed_or_fresh(seed)), device)

    def type(self) -> int:
        """The present type."""
        return _analog().noise_type_t(_invoke(self, "noise_source_f", "type"))

    def set_type(self, type: int) -> None:
        """Changes type: analog.GR_UNIFORM or GR_GAUSSIAN; for real noise also GR_LAPLACIAN or GR_IMPULSE."""
        _invoke(self, "noise_source_f", "set_type", type)

    def amplitude(self) -> float:
        """The present amplitude."""
        return _invoke(self, "noise_source_f", "amplitude")

    def set_amplitude(self, ampl: float) -> None:
        """Changes ampl: for Gaussian noise the RMS amplitude, I and Q together."""
        _invoke(self, "noise_source_f", "set_amplitude", ampl)


class add_cc(_sync_block):
    """y = x0 + x1 + ..., for as long as the shortest input lasts.

    vlen: samples in an item.
    device: 'auto', 'cpu', 'cuda' or 'cuda:N'.
    """

    def __init__(self, vlen: int = 1, device: str = "auto") -> None:
        _sync_block.__init__(self, "add_cc", (vlen,), device)


class add_ff(_sync_block):
    """y = x0 + x1 + ..., for as long as the shortest input lasts.

    vlen: samples in an item.
    device: 'auto', 'cpu', 'cuda' or 'cuda:N'.
    """

    def __init__(self, vlen: int = 1, device: str = "auto") -> None:
        _sync_block.__init__(self, "add_ff", (vlen,), device)


class sub_cc(_sync_block):
    """y = x0 - x1 - ...

    vlen: samples in an item.
    device: 'auto', 'cpu', 'cuda' or 'cuda:N'.
    """

    def __init__(self, vlen: int = 1, device: str = "auto") -> None:
        _sync_block.__init__(self, "sub_cc", (vlen,), device)


class sub_ff(_sync_block):
    """y = x0 - x1 - ...

    vlen: samples in an item.
    device: 'auto', 'cpu', 'cuda' or 'cuda:N'.
    """

    def __init__(self, vlen: int = 1, device: str = "auto") -> None:
        _sync_block.__init__(self, "sub_ff", (vlen,), device)


class multiply_cc(_sync_block):
    """y = x0 x1 ...

    vlen: samples in an item.
    device: 'auto', 'cpu', 'cuda' or 'cuda:N'.
    """

    def __init__(self, vlen: int = 1, device: str = "auto") -> None:
        _sync_block.__init__(self, "multiply_cc", (vlen,), device)


class multiply_ff(_sync_block):
    """y = x0 x1 ...

    vlen: samples in an item.
    device: 'auto', 'cpu', 'cuda' or 'cuda:N'.
    """

    def __init__(self, vlen: int = 1, device: str = "auto") -> None:
        _sync_block.__init__(self, "multiply_ff", (vlen,), device)


class divide_cc(_sync_block):
    """y = x0 / x1 / ...

    vlen: samples in an item.
    device: 'auto', 'cpu', 'cuda' or 'cuda:N'.
    """

    def __init__(self, vlen: int = 1, device: str = "auto") -> None:
        _sync_block.__init__(self, "divide_cc", (vlen,), device)


class divide_ff(_sync_block):
    """y = x0 / x1 / ...

    vlen: samples in an item.
    device: 'auto', 'cpu', 'cuda' or 'cuda:N'.
    """

    def __init__(self, vlen: int = 1, device: str = "auto") -> None:
        _sync_block.__init__(self, "divide_ff", (vlen,), device)


class add_const_cc(_sync_block):
    """y = x + k

    k: the offset.
    device: 'auto', 'cpu', 'cuda' or 'cuda:N'.
    """

    def __init__(self, k: complex, device: str = "auto") -> None:
        _sync_block.__init__(self, "add_const_cc", (k,), device)

    def k(self) -> complex:
        """The present k."""
        return _invoke(self, "add_const_cc", "k")

    def set_k(self, k: complex) -> None:
        """Changes k: the offset."""
        _invoke(self, "add_const_cc", "set_k", k)


class add_const_ff(_sync_block):
    """y = x + k

    k: the offset.
    device: 'auto', 'cpu', 'cuda' or 'cuda:N'.
    """

    def __init__(self, k: float, device: str = "auto") -> None:
        _sync_block.__init__(self, "add_const_ff", (k,), device)

    def k(self) -> float:
        """The present k."""
        return _invoke(self, "add_const_ff", "k")

    def set_k(self, k: float) -> None:
        """Changes k: the offset."""
        _invoke(self, "add_const_ff", "set_k", k)


class multiply_const_cc(_sync_block):
    """y = k x

    k: the factor.
    vlen: samples in an item.
    device: 'auto', 'cpu', 'cuda' or 'cuda:N'.
    """

    def __init__(self, k: complex, vlen: int = 1, device: str = "auto") -> None:
        _sync_block.__init__(self, "multiply_const_cc", (k, vlen), device)

    def k(self) -> complex:
        """The present k."""
        return _invoke(self, "multiply_const_cc", "k")

    def set_k(self, k: complex) -> None:
        """Changes k: the factor."""
        _invoke(self, "multiply_const_cc", "set_k", k)


class multiply_const_ff(_sync_block):
    """y = k x

    k: the factor.
    vlen: samples in an item.
    device: 'auto', 'cpu', 'cuda' or 'cuda:N'.
    """

    def __init__(self, k: float, vlen: int = 1, device: str = "auto") -> None:
        _sync_block.__init__(self, "multiply_const_ff", (k, vlen), device)

    def k(self) -> float:
        """The present k."""
        return _invoke(self, "multiply_const_ff", "k")

    def set_k(self, k: float) -> None:
        """Changes k: the factor."""
        _invoke(self, "multiply_const_ff", "set_k", k)


class conjugate_cc(_sync_block):
    """y = conj x

    device: 'auto', 'cpu', 'cuda' or 'cuda:N'.
    """

    def __init__(self, device: str = "auto") -> None:
        _sync_block.__init__(self, "conjugate_cc", (), device)


class multiply_conjugate_cc(_sync_block):
    """y = x0 conj x1

    vlen: samples in an item.
    device: 'auto', 'cpu', 'cuda' or 'cuda:N'.
    """

    def __init__(self, vlen: int = 1, device: str = "auto") -> None:
        _sync_block.__init__(self, "multiply_conjugate_cc", (vlen,), device)


class nlog10_ff(_sync_block):
    """y = n log10(max(x, 1.18e-38)) + k

    n: the factor.
    vlen: samples in an item.
    k: the offset.
    device: 'auto', 'cpu', 'cuda' or 'cuda:N'.
    """

    def __init__(self, n: float = 1.0, vlen: int = 1, k: float = 0.0, device: str = "auto") -> None:
        _sync_block.__init__(self, "nlog10_ff", (n, vlen, k), device)

    def n(self) -> float:
        """The present n."""
        return _invoke(self, "nlog10_ff", "n")

    def set_n(self, n: float) -> None:
        """Changes n: the factor."""
        _invoke(self, "nlog10_ff", "set_n", n)

    def k(self) -> float:
        """The present k."""
        return _invoke(self, "nlog10_ff", "k")

    def set_k(self, k: float) -> None:
        """Changes k: the offset."""
        _invoke(self, "nlog10_ff", "set_k", k)


class quadrature_demod_cf(_sync_block):
    """y[n] = gain arg(x[n] conj x[n - 1]), and y[0] = 0.

    gain: the output for a radian a sample.
    device: 'auto', 'cpu', 'cuda' or 'cuda:N'.
    """

    def __init__(self, gain: float, device: str = "auto") -> None:
        _sync_block.__init__(self, "quadrature_demod_cf", (gain,), device)

    def gain(self) -> float:
        """The present gain."""
        return _invoke(self, "quadrature_demod_cf", "gain")

    def set_gain(self, gain: float) -> None:
        """Changes gain: the output for a radian a sample."""
        _invoke(self, "quadrature_demod_cf", "set_gain", gain)


class chunks_to_symbols_bc(_sync_interpolator):
    """y[nD + d] = symbol_table[x[n] D + d], and 0 outside the table.

    The block has any number of ports, and logs the first index that lies outside. A message or a
    tag set_symbol_table that holds a vector swaps its table, the tag exactly at its item.

    symbol_table: D values for each index.
    D: outputs for each input; 1 to 2**16.
    device: 'auto', 'cpu', 'cuda' or 'cuda:N'.
    """

    def __init__(self, symbol_table: Iterable[complex], D: int = 1, device: str = "auto") -> None:
        _sync_interpolator.__init__(self, "chunks_to_symbols_bc", (symbol_table, D), device)

    def symbol_table(self) -> List[complex]:
        """The present symbol_table."""
        return _invoke(self, "chunks_to_symbols_bc", "symbol_table")

    def set_symbol_table(self, symbol_table: Iterable[complex]) -> None:
        """Changes symbol_table: D values for each index."""
        _invoke(self, "chunks_to_symbols_bc", "set_symbol_table", symbol_table)

    def D(self) -> int:
        """Outputs for each input."""
        return _invoke(self, "chunks_to_symbols_bc", "D")

    def met_bad_index(self) -> bool:
        """Whether an index has been outside the table, in the work that is done."""
        return _invoke(self, "chunks_to_symbols_bc", "met_bad_index")


class chunks_to_symbols_bf(_sync_interpolator):
    """y[nD + d] = symbol_table[x[n] D + d], and 0 outside the table.

    The block has any number of ports, and logs the first index that lies outside. A message or a
    tag set_symbol_table that holds a vector swaps its table, the tag exactly at its item.

    symbol_table: D values for each index.
    D: outputs for each input; 1 to 2**16.
    device: 'auto', 'cpu', 'cuda' or 'cuda:N'.
    """

    def __init__(self, symbol_table: Iterable[float], D: int = 1, device: str = "auto") -> None:
        _sync_interpolator.__init__(self, "chunks_to_symbols_bf", (symbol_table, D), device)

    def symbol_table(self) -> List[float]:
        """The present symbol_table."""
        return _invoke(self, "chunks_to_symbols_bf", "symbol_table")

    def set_symbol_table(self, symbol_table: Iterable[float]) -> None:
        """Changes symbol_table: D values for each index."""
        _invoke(self, "chunks_to_symbols_bf", "set_symbol_table", symbol_table)

    def D(self) -> int:
        """Outputs for each input."""
        return _invoke(self, "chunks_to_symbols_bf", "D")

    def met_bad_index(self) -> bool:
        """Whether an index has been outside the table, in the work that is done."""
        return _invoke(self, "chunks_to_symbols_bf", "met_bad_index")


class chunks_to_symbols_sc(_sync_interpolator):
    """y[nD + d] = symbol_table[x[n] D + d], and 0 outside the table.

    The block has any number of ports, and logs the first index that lies outside. A message or a
    tag set_symbol_table that holds a vector swaps its table, the tag exactly at its item.

    symbol_table: D values for each index.
    D: outputs for each input; 1 to 2**16.
    device: 'auto', 'cpu', 'cuda' or 'cuda:N'.
    """

    def __init__(self, symbol_table: Iterable[complex], D: int = 1, device: str = "auto") -> None:
        _sync_interpolator.__init__(self, "chunks_to_symbols_sc", (symbol_table, D), device)

    def symbol_table(self) -> List[complex]:
        """The present symbol_table."""
        return _invoke(self, "chunks_to_symbols_sc", "symbol_table")

    def set_symbol_table(self, symbol_table: Iterable[complex]) -> None:
        """Changes symbol_table: D values for each index."""
        _invoke(self, "chunks_to_symbols_sc", "set_symbol_table", symbol_table)

    def D(self) -> int:
        """Outputs for each input."""
        return _invoke(self, "chunks_to_symbols_sc", "D")

    def met_bad_index(self) -> bool:
        """Whether an index has been outside the table, in the work that is done."""
        return _invoke(self, "chunks_to_symbols_sc", "met_bad_index")


class chunks_to_symbols_sf(_sync_interpolator):
    """y[nD + d] = symbol_table[x[n] D + d], and 0 outside the table.

    The block has any number of ports, and logs the first index that lies outside. A message or a
    tag set_symbol_table that holds a vector swaps its table, the tag exactly at its item.

    symbol_table: D values for each index.
    D: outputs for each input; 1 to 2**16.
    device: 'auto', 'cpu', 'cuda' or 'cuda:N'.
    """

    def __init__(self, symbol_table: Iterable[float], D: int = 1, device: str = "auto") -> None:
        _sync_interpolator.__init__(self, "chunks_to_symbols_sf", (symbol_table, D), device)

    def symbol_table(self) -> List[float]:
        """The present symbol_table."""
        return _invoke(self, "chunks_to_symbols_sf", "symbol_table")

    def set_symbol_table(self, symbol_table: Iterable[float]) -> None:
        """Changes symbol_table: D values for each index."""
        _invoke(self, "chunks_to_symbols_sf", "set_symbol_table", symbol_table)

    def D(self) -> int:
        """Outputs for each input."""
        return _invoke(self, "chunks_to_symbols_sf", "D")

    def met_bad_index(self) -> bool:
        """Whether an index has been outside the table, in the work that is done."""
        return _invoke(self, "chunks_to_symbols_sf", "met_bad_index")


class chunks_to_symbols_ic(_sync_interpolator):
    """y[nD + d] = symbol_table[x[n] D + d], and 0 outside the table.

    The block has any number of ports, and logs the first index that lies outside. A message or a
    tag set_symbol_table that holds a vector swaps its table, the tag exactly at its item.

    symbol_table: D values for each index.
    D: outputs for each input; 1 to 2**16.
    device: 'auto', 'cpu', 'cuda' or 'cuda:N'.
    """

    def __init__(self, symbol_table: Iterable[complex], D: int = 1, device: str = "auto") -> None:
        _sync_interpolator.__init__(self, "chunks_to_symbols_ic", (symbol_table, D), device)

    def symbol_table(self) -> List[complex]:
        """The present symbol_table."""
        return _invoke(self, "chunks_to_symbols_ic", "symbol_table")

    def set_symbol_table(self, symbol_table: Iterable[complex]) -> None:
        """Changes symbol_table: D values for each index."""
        _invoke(self, "chunks_to_symbols_ic", "set_symbol_table", symbol_table)

    def D(self) -> int:
        """Outputs for each input."""
        return _invoke(self, "chunks_to_symbols_ic", "D")

    def met_bad_index(self) -> bool:
        """Whether an index has been outside the table, in the work that is done."""
        return _invoke(self, "chunks_to_symbols_ic", "met_bad_index")


class chunks_to_symbols_if(_sync_interpolator):
    """y[nD + d] = symbol_table[x[n] D + d], and 0 outside the table.

    The block has any number of ports, and logs the first index that lies outside. A message or a
    tag set_symbol_table that holds a vector swaps its table, the tag exactly at its item.

    symbol_table: D values for each index.
    D: outputs for each input; 1 to 2**16.
    device: 'auto', 'cpu', 'cuda' or 'cuda:N'.
    """

    def __init__(self, symbol_table: Iterable[float], D: int = 1, device: str = "auto") -> None:
        _sync_interpolator.__init__(self, "chunks_to_symbols_if", (symbol_table, D), device)

    def symbol_table(self) -> List[float]:
        """The present symbol_table."""
        return _invoke(self, "chunks_to_symbols_if", "symbol_table")

    def set_symbol_table(self, symbol_table: Iterable[float]) -> None:
        """Changes symbol_table: D values for each index."""
        _invoke(self, "chunks_to_symbols_if", "set_symbol_table", symbol_table)

    def D(self) -> int:
        """Outputs for each input."""
        return _invoke(self, "chunks_to_symbols_if", "D")

    def met_bad_index(self) -> bool:
        """Whether an index has been outside the table, in the work that is done."""
        return _invoke(self, "chunks_to_symbols_if", "met_bad_index")


class complex_to_float(_sync_block):
    """Gives I, and on an optional output Q.

    vlen: samples in an item.
    device: 'auto', 'cpu', 'cuda' or 'cuda:N'.
    """

    def __init__(self, vlen: int = 1, device: str = "auto") -> None:
        _sync_block.__init__(self, "complex_to_float", (vlen,), device)


class float_to_complex(_sync_block):
    """Takes I, and from an optional input Q.

    vlen: samples in an item.
    device: 'auto', 'cpu', 'cuda' or 'cuda:N'.
    """

    def __init__(self, vlen: int = 1, device: str = "auto") -> None:
        _sync_block.__init__(self, "float_to_complex", (vlen,), device)


class interleaved_short_to_complex(_sync_decimator):
    """y = (I + jQ) / scale_factor, of signed integers.

    vector_input: an item is a pair, not one integer.
    swap: Q comes first.
    scale_factor: the divisor.
    device: 'auto', 'cpu', 'cuda' or 'cuda:N'.
    """

    def __init__(self, vector_input: bool = False, swap: bool = False, scale_factor: float = 1.0, device: str = "auto") -> None:
        _sync_decimator.__init__(self, "interleaved_short_to_complex", (vector_input, swap, scale_factor), device)

    def set_swap(self, swap: bool) -> None:
        """Changes swap: Q comes first."""
        _invoke(self, "interleaved_short_to_complex", "set_swap", swap)

    def set_scale_factor(self, new_value: float) -> None:
        """Changes scale_factor: the divisor."""
        _invoke(self, "interleaved_short_to_complex", "set_scale_factor", new_value)


class interleaved_char_to_complex(_sync_decimator):
    """y = (I + jQ) / scale_factor, of signed integers.

    vector_input: an item is a pair, not one integer.
    scale_factor: the divisor.
    device: 'auto', 'cpu', 'cuda' or 'cuda:N'.
    """

    def __init__(self, vector_input: bool = False, scale_factor: float = 1.0, device: str = "auto") -> None:
        _sync_decimator.__init__(self, "interleaved_char_to_complex", (vector_input, scale_factor), device)

    def set_scale_factor(self, new_value: float) -> None:
        """Changes scale_factor: the divisor."""
        _invoke(self, "interleaved_char_to_complex", "set_scale_factor", new_value)


class complex_to_interleaved_short(_sync_interpolator):
    """I and Q times scale_factor, rounded with halves to even, and saturated; 0 for NaN.

    vector: an item is a pair, not one integer.
    scale_factor: the factor.
    device: 'auto', 'cpu', 'cuda' or 'cuda:N'.
    """

    def __init__(self, vector: bool = False, scale_factor: float = 1.0, device: str = "auto") -> None:
        _sync_interpolator.__init__(self, "complex_to_interleaved_short", (vector, scale_factor), device)

    def set_scale_factor(self, new_value: float) -> None:
        """Changes scale_factor: the factor."""
        _invoke(self, "complex_to_interleaved_short", "set_scale_factor", new_value)


class complex_to_interleaved_char(_sync_interpolator):
    """I and Q times scale_factor, rounded with halves to even, and saturated; 0 for NaN.

    vector: an item is a pair, not one integer.
    scale_factor: the factor.
    device: 'auto', 'cpu', 'cuda' or 'cuda:N'.
    """

    def __init__(self, vector: bool = False, scale_factor: float = 1.0, device: str = "auto") -> None:
        _sync_interpolator.__init__(self, "complex_to_interleaved_char", (vector, scale_factor), device)

    def set_scale_factor(self, new_value: float) -> None:
        """Changes scale_factor: the factor."""
        _invoke(self, "complex_to_interleaved_char", "set_scale_factor", new_value)


class complex_to_mag_squared(_sync_block):
    """y = I^2 + Q^2

    vlen: samples in an item.
    device: 'auto', 'cpu', 'cuda' or 'cuda:N'.
    """

    def __init__(self, vlen: int = 1, device: str = "auto") -> None:
        _sync_block.__init__(self, "complex_to_mag_squared", (vlen,), device)


class complex_to_mag(_sync_block):
    """y = |x|

    vlen: samples in an item.
    device: 'auto', 'cpu', 'cuda' or 'cuda:N'.
    """

    def __init__(self, vlen: int = 1, device: str = "auto") -> None:
        _sync_block.__init__(self, "complex_to_mag", (vlen,), device)


class complex_to_arg(_sync_block):
    """y = arg x, from -pi to pi; 0 for a zero

    vlen: samples in an item.
    device: 'auto', 'cpu', 'cuda' or 'cuda:N'.
    """

    def __init__(self, vlen: int = 1, device: str = "auto") -> None:
        _sync_block.__init__(self, "complex_to_arg", (vlen,), device)


class complex_to_real(_sync_block):
    """y = I

    vlen: samples in an item.
    device: 'auto', 'cpu', 'cuda' or 'cuda:N'.
    """

    def __init__(self, vlen: int = 1, device: str = "auto") -> None:
        _sync_block.__init__(self, "complex_to_real", (vlen,), device)


class complex_to_imag(_sync_block):
    """y = Q

    vlen: samples in an item.
    device: 'auto', 'cpu', 'cuda' or 'cuda:N'.
    """

    def __init__(self, vlen: int = 1, device: str = "auto") -> None:
        _sync_block.__init__(self, "complex_to_imag", (vlen,), device)


class float_to_short(_sync_block):
    """y = scale x, rounded and saturated; 0 for NaN

    vlen: samples in an item.
    scale: the factor.
    device: 'auto', 'cpu', 'cuda' or 'cuda:N'.
    """

    def __init__(self, vlen: int = 1, scale: float = 1.0, device: str = "auto") -> None:
        _sync_block.__init__(self, "float_to_short", (vlen, scale), device)

    def scale(self) -> float:
        """The present scale."""
        return _invoke(self, "float_to_short", "scale")

    def set_scale(self, scale: float) -> None:
        """Changes scale: the factor."""
        _invoke(self, "float_to_short", "set_scale", scale)


class float_to_char(_sync_block):
    """y = scale x, rounded and saturated; 0 for NaN

    vlen: samples in an item.
    scale: the factor.
    device: 'auto', 'cpu', 'cuda' or 'cuda:N'.
    """

    def __init__(self, vlen: int = 1, scale: float = 1.0, device: str = "auto") -> None:
        _sync_block.__init__(self, "float_to_char", (vlen, scale), device)

    def scale(self) -> float:
        """The present scale."""
        return _invoke(self, "float_to_char", "scale")

    def set_scale(self, scale: float) -> None:
        """Changes scale: the factor."""
        _invoke(self, "float_to_char", "set_scale", scale)


class short_to_float(_sync_block):
    """y = x / scale

    vlen: samples in an item.
    scale: the divisor.
    device: 'auto', 'cpu', 'cuda' or 'cuda:N'.
    """

    def __init__(self, vlen: int = 1, scale: float = 1.0, device: str = "auto") -> None:
        _sync_block.__init__(self, "short_to_float", (vlen, scale), device)

    def scale(self) -> float:
        """The present scale."""
        return _invoke(self, "short_to_float", "scale")

    def set_scale(self, scale: float) -> None:
        """Changes scale: the divisor."""
        _invoke(self, "short_to_float", "set_scale", scale)


class char_to_float(_sync_block):
    """y = x / scale, with x signed

    vlen: samples in an item.
    scale: the divisor.
    device: 'auto', 'cpu', 'cuda' or 'cuda:N'.
    """

    def __init__(self, vlen: int = 1, scale: float = 1.0, device: str = "auto") -> None:
        _sync_block.__init__(self, "char_to_float", (vlen, scale), device)

    def scale(self) -> float:
        """The present scale."""
        return _invoke(self, "char_to_float", "scale")

    def set_scale(self, scale: float) -> None:
        """Changes scale: the divisor."""
        _invoke(self, "char_to_float", "set_scale", scale)


class float_to_uchar(_sync_block):
    """y = scale x + bias, rounded and kept from 0 to 255; 0 for NaN

    vlen: samples in an item.
    scale: the factor.
    bias: the offset.
    device: 'auto', 'cpu', 'cuda' or 'cuda:N'.
    """

    def __init__(self, vlen: int = 1, scale: float = 1.0, bias: float = 0.0, device: str = "auto") -> None:
        _sync_block.__init__(self, "float_to_uchar", (vlen, scale, bias), device)

    def scale(self) -> float:
        """The present scale."""
        return _invoke(self, "float_to_uchar", "scale")

    def set_scale(self, scale: float) -> None:
        """Changes scale: the factor."""
        _invoke(self, "float_to_uchar", "set_scale", scale)

    def bias(self) -> float:
        """The present bias."""
        return _invoke(self, "float_to_uchar", "bias")

    def set_bias(self, bias: float) -> None:
        """Changes bias: the offset."""
        _invoke(self, "float_to_uchar", "set_bias", bias)


class uchar_to_float(_sync_block):
    """y = x, from 0 to 255

    device: 'auto', 'cpu', 'cuda' or 'cuda:N'.
    """

    def __init__(self, device: str = "auto") -> None:
        _sync_block.__init__(self, "uchar_to_float", (), device)


class add_const_vcc(_sync_block):
    """y = x + k, on vectors.

    k: one for each element.
    device: 'auto', 'cpu', 'cuda' or 'cuda:N'.
    """

    def __init__(self, k: Iterable[complex], device: str = "auto") -> None:
        _sync_block.__init__(self, "add_const_vcc", (k,), device)

    def k(self) -> List[complex]:
        """The present k."""
        return _invoke(self, "add_const_vcc", "k")

    def set_k(self, k: Iterable[complex]) -> None:
        """Changes k: one for each element."""
        _invoke(self, "add_const_vcc", "set_k", k)


class add_const_vff(_sync_block):
    """y = x + k, on vectors.

    k: one for each element.
    device: 'auto', 'cpu', 'cuda' or 'cuda:N'.
    """

    def __init__(self, k: Iterable[float], device: str = "auto") -> None:
        _sync_block.__init__(self, "add_const_vff", (k,), device)

    def k(self) -> List[float]:
        """The present k."""
        return _invoke(self, "add_const_vff", "k")

    def set_k(self, k: Iterable[float]) -> None:
        """Changes k: one for each element."""
        _invoke(self, "add_const_vff", "set_k", k)


class multiply_const_vcc(_sync_block):
    """y = k x, on vectors.

    k: one for each element.
    device: 'auto', 'cpu', 'cuda' or 'cuda:N'.
    """

    def __init__(self, k: Iterable[complex], device: str = "auto") -> None:
        _sync_block.__init__(self, "multiply_const_vcc", (k,), device)

    def k(self) -> List[complex]:
        """The present k."""
        return _invoke(self, "multiply_const_vcc", "k")

    def set_k(self, k: Iterable[complex]) -> None:
        """Changes k: one for each element."""
        _invoke(self, "multiply_const_vcc", "set_k", k)


class multiply_const_vff(_sync_block):
    """y = k x, on vectors.

    k: one for each element.
    device: 'auto', 'cpu', 'cuda' or 'cuda:N'.
    """

    def __init__(self, k: Iterable[float], device: str = "auto") -> None:
        _sync_block.__init__(self, "multiply_const_vff", (k,), device)

    def k(self) -> List[float]:
        """The present k."""
        return _invoke(self, "multiply_const_vff", "k")

    def set_k(self, k: Iterable[float]) -> None:
        """Changes k: one for each element."""
        _invoke(self, "multiply_const_vff", "set_k", k)


class integrate_cc(_sync_decimator):
    """Sums groups of items.

    decim: items in a group.
    vlen: samples in an item.
    device: 'auto', 'cpu', 'cuda' or 'cuda:N'.
    """

    def __init__(self, decim: int, vlen: int = 1, device: str = "auto") -> None:
        _sync_decimator.__init__(self, "integrate_cc", (decim, vlen), device)


class integrate_ff(_sync_decimator):
    """Sums groups of items.

    decim: items in a group.
    vlen: samples in an item.
    device: 'auto', 'cpu', 'cuda' or 'cuda:N'.
    """

    def __init__(self, decim: int, vlen: int = 1, device: str = "auto") -> None:
        _sync_decimator.__init__(self, "integrate_ff", (decim, vlen), device)


class dc_blocker_cc(_sync_block):
    """Takes a moving mean from the delayed input.

    D: samples in a mean; 1 to 2**27.
    long_form: four means in series, not two, for a flatter passband.
    device: 'auto', 'cpu', 'cuda' or 'cuda:N'.
    """

    def __init__(self, D: int, long_form: bool = True, device: str = "auto") -> None:
        _sync_block.__init__(self, "dc_blocker_cc", (D, long_form), device)

    def group_delay(self) -> int:
        """The input's delay, in samples."""
        return _invoke(self, "dc_blocker_cc", "group_delay")


class dc_blocker_ff(_sync_block):
    """Takes a moving mean from the delayed input.

    D: samples in a mean; 1 to 2**27.
    long_form: four means in series, not two, for a flatter passband.
    device: 'auto', 'cpu', 'cuda' or 'cuda:N'.
    """

    def __init__(self, D: int, long_form: bool = True, device: str = "auto") -> None:
        _sync_block.__init__(self, "dc_blocker_ff", (D, long_form), device)

    def group_delay(self) -> int:
        """The input's delay, in samples."""
        return _invoke(self, "dc_blocker_ff", "group_delay")


class rational_resampler_ccf(_block):
    """Changes the sample rate by interpolation / decimation.

    With u the output of interp_fir_filter and K the taps of a phase, y[m] = u[(K - 1) L + mM]:
    the filter's start-up is skipped.

    interpolation: L; 1 to 2**22.
    decimation: M; 1 to 2**22.
    taps: up to 2**22, at L times the input rate. If there are none, L and M are divided by their
        common factor and a low-pass filter is designed.
    fractional_bw: the edge of that filter's passband, as a share of the lower sample rate; under
        0.5. Zero or less means 0.4.
    device: 'auto', 'cpu', 'cuda' or 'cuda:N'.
    """

    def __init__(self, interpolation: int, decimation: int, taps: Iterable[float] = [], fractional_bw: float = 0.0, device: str = "auto") -> None:
        _block.__init__(self, "rational_resampler_ccf", (interpolation, decimation, taps, fractional_bw), device)

    def set_taps(self, taps: Iterable[float]) -> None:
        """Takes effect at the next output. Any length will do; no item is lost."""
        _invoke(self, "rational_resampler_ccf", "set_taps", taps)

    def taps(self) -> List[float]:
        """The taps, with zeros at the end up to a multiple of the interpolation."""
        return _invoke(self, "rational_resampler_ccf", "taps")

    def interpolation(self) -> int:
        """L, as it is used."""
        return _invoke(self, "rational_resampler_ccf", "interpolation")

    def decimation(self) -> int:
        """M, as it is used."""
        return _invoke(self, "rational_resampler_ccf", "decimation")


class rational_resampler_ccc(_block):
    """Changes the sample rate by interpolation / decimation.

    With u the output of interp_fir_filter and K the taps of a phase, y[m] = u[(K - 1) L + mM]:
    the filter's start-up is skipped.

    interpolation: L; 1 to 2**22.
    decimation: M; 1 to 2**22.
    taps: up to 2**22, at L times the input rate. If there are none, L and M are divided by their
        common factor and a low-pass filter is designed.
    fractional_bw: the edge of that filter's passband, as a share of the lower sample rate; under
        0.5. Zero or less means 0.4.
    device: 'auto', 'cpu', 'cuda' or 'cuda:N'.
    """

    def __init__(self, interpolation: int, decimation: int, taps: Iterable[complex] = [], fractional_bw: float = 0.0, device: str = "auto") -> None:
        _block.__init__(self, "rational_resampler_ccc", (interpolation, decimation, taps, fractional_bw), device)

    def set_taps(self, taps: Iterable[complex]) -> None:
        """Takes effect at the next output. Any length will do; no item is lost."""
        _invoke(self, "rational_resampler_ccc", "set_taps", taps)

    def taps(self) -> List[complex]:
        """The taps, with zeros at the end up to a multiple of the interpolation."""
        return _invoke(self, "rational_resampler_ccc", "taps")

    def interpolation(self) -> int:
        """L, as it is used."""
        return _invoke(self, "rational_resampler_ccc", "interpolation")

    def decimation(self) -> int:
        """M, as it is used."""
        return _invoke(self, "rational_resampler_ccc", "decimation")


class rational_resampler_fff(_block):
    """Changes the sample rate by interpolation / decimation.

    With u the output of interp_fir_filter and K the taps of a phase, y[m] = u[(K - 1) L + mM]:
    the filter's start-up is skipped.

    interpolation: L; 1 to 2**22.
    decimation: M; 1 to 2**22.
    taps: up to 2**22, at L times the input rate. If there are none, L and M are divided by their
        common factor and a low-pass filter is designed.
    fractional_bw: the edge of that filter's passband, as a share of the lower sample rate; under
        0.5. Zero or less means 0.4.
    device: 'auto', 'cpu', 'cuda' or 'cuda:N'.
    """

    def __init__(self, interpolation: int, decimation: int, taps: Iterable[float] = [], fractional_bw: float = 0.0, device: str = "auto") -> None:
        _block.__init__(self, "rational_resampler_fff", (interpolation, decimation, taps, fractional_bw), device)

    def set_taps(self, taps: Iterable[float]) -> None:
        """Takes effect at the next output. Any length will do; no item is lost."""
        _invoke(self, "rational_resampler_fff", "set_taps", taps)

    def taps(self) -> List[float]:
        """The taps, with zeros at the end up to a multiple of the interpolation."""
        return _invoke(self, "rational_resampler_fff", "taps")

    def interpolation(self) -> int:
        """L, as it is used."""
        return _invoke(self, "rational_resampler_fff", "interpolation")

    def decimation(self) -> int:
        """M, as it is used."""
        return _invoke(self, "rational_resampler_fff", "decimation")


class rational_resampler_fcc(_block):
    """Changes the sample rate by interpolation / decimation.

    With u the output of interp_fir_filter and K the taps of a phase, y[m] = u[(K - 1) L + mM]:
    the filter's start-up is skipped.

    interpolation: L; 1 to 2**22.
    decimation: M; 1 to 2**22.
    taps: up to 2**22, at L times the input rate. If there are none, L and M are divided by their
        common factor and a low-pass filter is designed.
    fractional_bw: the edge of that filter's passband, as a share of the lower sample rate; under
        0.5. Zero or less means 0.4.
    device: 'auto', 'cpu', 'cuda' or 'cuda:N'.
    """

    def __init__(self, interpolation: int, decimation: int, taps: Iterable[complex] = [], fractional_bw: float = 0.0, device: str = "auto") -> None:
        _block.__init__(self, "rational_resampler_fcc", (interpolation, decimation, taps, fractional_bw), device)

    def set_taps(self, taps: Iterable[complex]) -> None:
        """Takes effect at the next output. Any length will do; no item is lost."""
        _invoke(self, "rational_resampler_fcc", "set_taps", taps)

    def taps(self) -> List[complex]:
        """The taps, with zeros at the end up to a multiple of the interpolation."""
        return _invoke(self, "rational_resampler_fcc", "taps")

    def interpolation(self) -> int:
        """L, as it is used."""
        return _invoke(self, "rational_resampler_fcc", "interpolation")

    def decimation(self) -> int:
        """M, as it is used."""
        return _invoke(self, "rational_resampler_fcc", "decimation")


class agc_cc(_sync_block):
    """y = g x, with a gain g that moves the size of y to a reference.

    After each sample, g = max(0, 1 - rate |x|) g + rate reference. A NaN leaves g as it is.

    rate: how quickly g moves; at least 0.
    reference: the size that y moves to; at least 0.
    gain: the first g; at least 0.
    max_gain: the largest g; 0 means no limit.
    device: 'auto', 'cpu', 'cuda' or 'cuda:N'.
    """

    def __init__(self, rate: float = 1e-4, reference: float = 1.0, gain: float = 1.0, max_gain: float = 0.0, device: str = "auto") -> None:
        _sync_block.__init__(self, "agc_cc", (rate, reference, gain, max_gain), device)

    def rate(self) -> float:
        """The present rate."""
        return _invoke(self, "agc_cc", "rate")

    def set_rate(self, rate: float) -> None:
        """Changes rate: how quickly g moves; at least 0."""
        _invoke(self, "agc_cc", "set_rate", rate)

    def reference(self) -> float:
        """The present reference."""
        return _invoke(self, "agc_cc", "reference")

    def set_reference(self, reference: float) -> None:
        """Changes reference: the size that y moves to; at least 0."""
        _invoke(self, "agc_cc", "set_reference", reference)

    def gain(self) -> float:
        """The present gain."""
        return _invoke(self, "agc_cc", "gain")

    def set_gain(self, gain: float) -> None:
        """Changes gain: the first g; at least 0."""
        _invoke(self, "agc_cc", "set_gain", gain)

    def max_gain(self) -> float:
        """The present max_gain."""
        return _invoke(self, "agc_cc", "max_gain")

    def set_max_gain(self, max_gain: float) -> None:
        """Changes max_gain: the largest g; 0 means no limit."""
        _invoke(self, "agc_cc", "set_max_gain", max_gain)


class agc_ff(_sync_block):
    """y = g x, with a gain g that moves the size of y to a reference.

    After each sample, g = max(0, 1 - rate |x|) g + rate reference. A NaN leaves g as it is.

    rate: how quickly g moves; at least 0.
    reference: the size that y moves to; at least 0.
    gain: the first g; at least 0.
    max_gain: the largest g; 0 means no limit.
    device: 'auto', 'cpu', 'cuda' or 'cuda:N'.
    """

    def __init__(self, rate: float = 1e-4, reference: float = 1.0, gain: float = 1.0, max_gain: float = 0.0, device: str = "auto") -> None:
        _sync_block.__init__(self, "agc_ff", (rate, reference, gain, max_gain), device)

    def rate(self) -> float:
        """The present rate."""
        return _invoke(self, "agc_ff", "rate")

    def set_rate(self, rate: float) -> None:
        """Changes rate: how quickly g moves; at least 0."""
        _invoke(self, "agc_ff", "set_rate", rate)

    def reference(self) -> float:
        """The present reference."""
        return _invoke(self, "agc_ff", "reference")

    def set_reference(self, reference: float) -> None:
        """Changes reference: the size that y moves to; at least 0."""
        _invoke(self, "agc_ff", "set_reference", reference)

    def gain(self) -> float:
        """The present gain."""
        return _invoke(self, "agc_ff", "gain")

    def set_gain(self, gain: float) -> None:
        """Changes gain: the first g; at least 0."""
        _invoke(self, "agc_ff", "set_gain", gain)

    def max_gain(self) -> float:
        """The present max_gain."""
        return _invoke(self, "agc_ff", "max_gain")

    def set_max_gain(self, max_gain: float) -> None:
        """Changes max_gain: the largest g; 0 means no limit."""
        _invoke(self, "agc_ff", "set_max_gain", max_gain)


add_vcc = add_cc
add_vff = add_ff
multiply_vcc = multiply_cc
multiply_vff = multiply_ff


__all__ = [
    "add_cc",
    "add_const_cc",
    "add_const_ff",
    "add_const_vcc",
    "add_const_vff",
    "add_ff",
    "add_vcc",
    "add_vff",
    "agc_cc",
    "agc_ff",
    "channel_model",
    "char_to_float",
    "chunks_to_symbols_bc",
    "chunks_to_symbols_bf",
    "chunks_to_symbols_ic",
    "chunks_to_symbols_if",
    "chunks_to_symbols_sc",
    "chunks_to_symbols_sf",
    "complex_to_arg",
    "complex_to_float",
    "complex_to_imag",
    "complex_to_interleaved_char",
    "complex_to_interleaved_short",
    "complex_to_mag",
    "complex_to_mag_squared",
    "complex_to_real",
    "conjugate_cc",
    "copy",
    "dc_blocker_cc",
    "dc_blocker_ff",
    "deinterleave",
    "delay",
    "divide_cc",
    "divide_ff",
    "fading_model",
    "file_sink",
    "file_source",
    "float_to_char",
    "float_to_complex",
    "float_to_short",
    "float_to_uchar",
    "head",
    "integrate_cc",
    "integrate_ff",
    "interleave",
    "interleaved_char_to_complex",
    "interleaved_short_to_complex",
    "keep_m_in_n",
    "keep_one_in_n",
    "multiply_cc",
    "multiply_conjugate_cc",
    "multiply_const_cc",
    "multiply_const_ff",
    "multiply_const_vcc",
    "multiply_const_vff",
    "multiply_ff",
    "multiply_vcc",
    "multiply_vff",
    "nlog10_ff",
    "noise_source_c",
    "noise_source_f",
    "null_sink",
    "null_source",
    "quadrature_demod_cf",
    "rational_resampler_ccc",
    "rational_resampler_ccf",
    "rational_resampler_fcc",
    "rational_resampler_fff",
    "repeat",
    "selective_fading_model",
    "selector",
    "short_to_float",
    "skiphead",
    "stream_to_streams",
    "stream_to_tagged_stream",
    "stream_to_vector",
    "sub_cc",
    "sub_ff",
    "throttle",
    "uchar_to_float",
    "vector_source_b",
    "vector_source_c",
    "vector_source_f",
    "vector_source_i",
    "vector_source_s",
    "vector_to_stream",
]
