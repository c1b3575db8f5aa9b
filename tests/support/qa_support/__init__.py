# SPDX-License-Identifier: GPL-3.0-or-later
"""What the Python tests share. Blocks use device="auto", so CUDSP_DEVICE picks the path."""

import contextlib
import ctypes
import faulthandler
import gc
import os
import sys
import threading
import time
import unittest
from unittest import mock

import numpy as np
import pmt
from gnuradio import blocks, cudsp, gr

SIMULATOR = None
if os.environ.get("CUDSP_SIMULATED_GPU"):
    SIMULATOR = ctypes.CDLL(f"{os.environ['CUDSP_BUILD_DIR']}/tests/libcudsp-simulated-gpu.so")
    SIMULATOR.cudsp_simulate_gpu(0)

ON_CARD = cudsp.complex_to_mag_squared().device() != "cpu"  # real or simulated
ON_GPU = ON_CARD and not SIMULATOR

# Keep such tests in qa_gpu_*.py files, so that ctest reports the skip.
needs_gpu = unittest.skipUnless(ON_GPU, "needs a GPU")


def main():
    """Runs the file's tests. The exit status 77 tells ctest that all were skipped."""
    result = unittest.main(exit=False).result
    if not result.wasSuccessful():
        sys.exit(1)
    sys.exit(77 if len(result.skipped) == result.testsRun else 0)


def environment(**variables):
    return mock.patch.dict(os.environ, {name: str(value) for name, value in variables.items()})


def random_samples(rng, shape, dtype):
    """Gaussian samples of unit power."""
    samples = rng.standard_normal(shape)
    if np.issubdtype(dtype, np.complexfloating):
        samples = (samples + 1j * rng.standard_normal(shape)) / np.sqrt(2)
    return samples.astype(dtype)


def make_tag(offset, key="mark", value=None):
    tag = gr.tag_t()
    tag.offset = int(offset)
    tag.key = pmt.intern(key)
    tag.value = pmt.to_pmt(int(offset) if value is None else value)
    return tag


def _widest_word(item_bytes):
    """The suffix and type of the stock vector blocks that move such items fastest."""
    return ("b", np.uint8) if item_bytes % 4 else ("i", np.int32)


def source(samples, item_bytes=None, tags=(), repeat=False):
    """A source of any array's bytes; by default an item is one entry of its first axis."""
    samples = np.ascontiguousarray(samples)
    item_bytes = item_bytes or samples.itemsize * int(np.prod(samples.shape[1:]))
    suffix, word = _widest_word(item_bytes)
    return getattr(blocks, f"vector_source_{suffix}")(
        samples.reshape(-1).view(word).tolist(), repeat, item_bytes // word().nbytes,
        list(tags))


class Sink:
    """Collects an output as a flat array of `dtype`, with its tags."""

    def __init__(self, dtype, item_bytes=None):
        self.dtype = np.dtype(dtype)
        item_bytes = item_bytes or self.dtype.itemsize
        suffix, self.word = _widest_word(item_bytes)
        self.block = getattr(blocks, f"vector_sink_{suffix}")(
            item_bytes // self.word().nbytes, 1)

    def to_basic_block(self):
        return self.block.to_basic_block()

    def data(self):
        return np.array(self.block.data(), self.word).view(self.dtype)

    def tags(self):
        """(offset, key, value), in order."""
        found = [(tag.offset, str(tag.key), pmt.to_python(tag.value))
                 for tag in self.block.tags()]
        return sorted(found, key=lambda tag: (tag[0], tag[1], repr(tag[2])))


class PausedSource(gr.sync_block):
    """Gives the first axis of `samples` only as far as release() has allowed."""

    def __init__(self, samples):
        item = (samples.dtype, samples.shape[1:]) if samples.ndim > 1 else samples.dtype
        super().__init__("paused_source", None, [item])
        self.samples, self.allowed, self.given = samples, 0, 0
        self.changed = threading.Event()

    def release(self, end=None):
        self.allowed = len(self.samples) if end is None else end
        self.changed.set()

    def work(self, _, outputs):
        if self.given == len(self.samples):
            return -1
        self.changed.clear()
        if self.given == self.allowed:
            self.changed.wait(0.05)
        count = min(len(outputs[0]), self.allowed - self.given)
        outputs[0][:count] = self.samples[self.given:self.given + count]
        self.given += count
        return count


def wait_until(condition, timeout=60):
    deadline = time.monotonic() + timeout
    while not condition():
        assert time.monotonic() < deadline, "the flowgraph made no progress"
        time.sleep(0.002)


@contextlib.contextmanager
def running(top):
    top.start()
    try:
        yield top
    finally:
        top.stop()
        top.wait()


def run_ports(block, inputs, dtype, tags=None, chunk=None, outputs=None):
    """Runs a block on one array a port, in calls of at most `chunk`; returns a Sink a port.

    `tags` maps an input port to its tags. `outputs` is their number, if not the least.
    """
    if chunk:  # a receiver is cut in its filter
        getattr(block, "audio_filter", block).set_max_noutput_items(int(chunk))
    top = gr.top_block()
    for port, samples in enumerate(inputs):
        item_bytes = block.input_signature().sizeof_stream_item(port)
        top.connect(source(samples, item_bytes, (tags or {}).get(port, ())), (block, port))
    signature = block.output_signature()
    sinks = [Sink(dtype, signature.sizeof_stream_item(port))
             for port in range(outputs or signature.min_streams())]
    for port, sink in enumerate(sinks):
        top.connect((block, port), sink)
    top.run()
    error = getattr(block, "error", str)()
    assert not (error and isinstance(error, str)), error  # a stock loop's is a number
    return sinks


def run_block(block, samples, dtype=None, chunk=None):
    """The flat output of a block with one input and one output."""
    return run_ports(block, [samples], dtype or samples.dtype, chunk=chunk)[0].data()


def run_with_change(block, samples, after, outputs_before, change, dtype=None):
    """As run_block(), calling change() once `after` inputs have given `outputs_before`."""
    feed = PausedSource(samples)
    sink = Sink(dtype or samples.dtype, block.output_signature().sizeof_stream_item(0))
    top = gr.top_block()
    top.connect(feed, block, sink)
    with running(top):
        feed.release(after)
        wait_until(lambda: sink.block.nitems_read(0) >= outputs_before)
        change()
        feed.release()
        top.wait()
    return sink.data()


def post(block, port, message):
    """Sends a message, which a running block takes before its next call."""
    block.to_basic_block()._post(pmt.intern(port), message)


def first_outputs(block, count, dtype, chunk=None):
    """A Sink with the start of a source's stream."""
    if chunk:
        block.set_max_noutput_items(chunk)
    item_bytes = block.output_signature().sizeof_stream_item(0)
    top, sink = gr.top_block(), Sink(dtype, item_bytes)
    top.connect(block, blocks.head(item_bytes, count), sink)
    top.run()
    return sink


def downloaded_bytes(ours):
    return sum(block.stats()["downloaded_bytes"] for block in ours)


def relative_error(actual, expected):
    """RMS of the difference over RMS of the reference."""
    actual, expected = np.ravel(actual), np.ravel(expected)
    assert actual.shape == expected.shape, f"{actual.size} values, expected {expected.size}"
    assert expected.size, "there is nothing to compare"
    difference = np.sqrt(np.sum(np.abs(actual.astype(np.complex128) - expected) ** 2))
    power = np.sum(np.abs(expected.astype(np.complex128)) ** 2)
    return difference / np.sqrt(power) if difference != 0 else 0.0


class TestCase(unittest.TestCase):
    def setUp(self):
        self.rng = np.random.default_rng(1)

    def seeds(self, quick):
        """Yields the seeds of CUDSP_GRAPHS, or the first `quick`, and watches what each does.

        A hang shows where it is. On the simulated GPU the seed also picks the order of the
        work, and all that was taken of the card must have been given back at the end.
        """
        if hasattr(gr.logging, "set_default_level"):  # not in GNU Radio 3.10.1
            gr.logging().set_default_level(gr.log_levels.err)
        for seed in range(*map(int, os.environ.get("CUDSP_GRAPHS", f"0:{quick}").split(":"))):
            faulthandler.dump_traceback_later(120, exit=True)
            if SIMULATOR:
                SIMULATOR.cudsp_simulate_gpu(seed)
            yield seed
        faulthandler.cancel_dump_traceback_later()
        gc.collect()
        if SIMULATOR:
            self.assertEqual(SIMULATOR.cudsp_simulated_resources(), 0)

    def assert_close(self, actual, expected, tolerance=1e-5):
        self.assertLessEqual(relative_error(actual, expected), tolerance)

    def assert_refuses(self, pattern, call, *arguments, **keywords):
        with self.assertRaisesRegex(ValueError, pattern):
            call(*arguments, **keywords)
