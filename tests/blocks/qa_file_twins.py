# SPDX-License-Identifier: GPL-3.0-or-later
"""file_source and file_sink, and stock's file_source on a pipe before our blocks."""

import os
import select
import subprocess
import sys
import time
from pathlib import Path

import numpy as np
import pmt
from gnuradio import blocks, cudsp, gr

import qa_support as qa
from qa_support.radios import never_wake
from qa_support.tools import ToolCase

FULL_DISK = """
import resource, signal
from gnuradio import blocks, cudsp, gr
top, sink = gr.top_block(), cudsp.file_sink(4, "full")
top.connect(blocks.vector_source_i(range(1000), True), sink)
resource.setrlimit(resource.RLIMIT_FSIZE, (3000002, 3000002))
top.run()
"""


class Case(ToolCase):
    def file_of(self, size, name="in"):
        data = np.frombuffer(self.rng.bytes(size), np.uint8)
        data.tofile(name)
        return data

    def run_chain(self, *chain):
        top = gr.top_block()
        top.connect(*chain)
        top.run()

    def read(self, source, most=None):
        size = source.output_signature().sizeof_stream_item(0)
        sink = qa.Sink(np.uint8, size)
        self.run_chain(source, *([blocks.head(size, most)] if most else []), cudsp.copy(size),
                       sink)
        return sink

    def open_pipe(self):
        """The name of its reading end, and the two ends."""
        reader, writer = os.pipe()
        ends = open(reader, "rb", 0), open(writer, "wb", 0)
        for end in ends:
            self.addCleanup(end.close)
        return f"/dev/fd/{reader}", *ends


class Source(Case):
    def test_it_gives_the_items_and_tags_of_stock(self):
        self.file_of(120011)
        for size, repeat, offset, length in [(1, False, 0, 0), (12, False, 7, 0),
                                             (8, True, 0, 0), (4, True, 11, 13),
                                             (8, False, 3, 10**9), (4100, True, 2, 0)]:
            sinks = []
            for module in (cudsp, blocks):
                source = module.file_source(size, "in", repeat, offset, length)
                source.set_begin_tag(pmt.intern("begin"))
                sinks.append(self.read(source, 400009 // size))
            np.testing.assert_array_equal(sinks[0].data(), sinks[1].data())
            self.assertEqual(sinks[0].tags(), sinks[1].tags())

    def test_large_reads_are_whole(self):
        data = self.file_of(12 * 2000003)
        source = cudsp.file_source(12, Path("in"), offset=1)
        source.set_min_output_buffer(2**20)
        source.set_max_noutput_items(2**19)
        self.run_chain(source, cudsp.copy(12), cudsp.file_sink(12, Path("out")))
        self.assertEqual(Path("out").read_bytes(), data[12:].tobytes())

    def test_seek_open_and_close(self):
        data, other = self.file_of(400), self.file_of(40, "other")
        source = cudsp.file_source(4, "in", False, 10, 50)
        for steps, first in [([(7, os.SEEK_SET)], 17), ([(4, os.SEEK_END)], 56),
                             ([(9, os.SEEK_SET), (-2, os.SEEK_CUR)], 17)]:
            self.assertTrue(all(source.seek(*step) for step in steps))
            for step in [(50, os.SEEK_SET), (-1, os.SEEK_SET), (0, os.SEEK_END), (0, 9)]:
                self.assertFalse(source.seek(*step))
            np.testing.assert_array_equal(self.read(source).data(), data[4 * first:240])
        source.open("other", False, 1)
        np.testing.assert_array_equal(self.read(source).data(), other[4:])
        source.open("other", True)
        source.close()
        self.assertEqual((len(self.read(source).data()), source.error()), (0, ""))

    def test_what_cannot_be_read_is_named(self):
        self.file_of(7)
        for pattern, *arguments in [("absent: No such file", 1, "absent"),
                                    ("Is a directory", 1, "."), ("in is too small", 8, "in"),
                                    ("in is too small", 1, "in", False, 7)]:
            self.assertRaisesRegex(RuntimeError, pattern, cudsp.file_source, *arguments)
        self.assert_refuses("offset is -1", cudsp.file_source, 1, "in", False, -1)
        self.assert_refuses("itemsize is 0", cudsp.file_source, 0, "in")

    def test_a_file_that_shrinks_gives_what_is_left_and_an_error(self):
        data = self.file_of(3000000)
        source = cudsp.file_source(4, "in", True)
        os.truncate("in", 1300002)
        np.testing.assert_array_equal(self.read(source).data(), data[:1300000])
        self.assertIn("in has shrunk: it ended after 325000 of 750000", source.error())

    def test_a_pipe_s_whole_items_go_on_at_once(self):
        name, _, writer = self.open_pipe()
        data, sink, top = self.file_of(90007), qa.Sink(np.uint8, 12), gr.top_block()
        cuts = [0, 5, 41, 47, 48, 50001, 90007]
        chain = cudsp.file_source(12, name, True, 2), cudsp.copy(12)
        never_wake(chain)
        top.connect(*chain, sink)
        with qa.running(top):
            for first, end in zip(cuts, cuts[1:]):
                writer.write(data[first:end])
                qa.wait_until(lambda: sink.block.nitems_read(0) == max(0, end // 12 - 2))
            self.assertFalse(chain[0].seek(0, os.SEEK_SET))
            writer.close()
            top.wait()
        np.testing.assert_array_equal(sink.data(), data[24:90000])

    def test_a_silent_pipe_holds_up_neither_stop_nor_the_end(self):
        os.mkfifo("fifo")
        top, sink = gr.top_block(), qa.Sink(np.uint8)
        chain = cudsp.file_source(1, "fifo"), blocks.head(1, 3)
        never_wake(chain)
        top.connect(*chain, sink)
        with qa.running(top):  # there is no writer yet
            qa.wait_until(lambda: chain[0].stats()["calls"] > 1)
        with open("fifo", "wb", 0) as writer:
            writer.write(b"abcd")
            top.run()
        self.assertEqual(sink.data().tobytes(), b"abc")

    def test_stock_s_source_is_offered_little_of_a_slow_pipe(self):
        """It fills all that it is offered, so that is how long it pauses."""
        name, _, writer = self.open_pipe()
        top, sink = gr.top_block(), blocks.null_sink(8)
        top.connect(blocks.file_source(8, name), cudsp.fir_filter_ccf(1, [1, 2]), sink)
        piece = 1024  # a quarter of what a stock buffer offers
        with qa.running(top), writer:
            for count in range(piece, 9 * piece, piece):
                time.sleep(0.1)
                writer.write(bytes(8 * piece))
                qa.wait_until(lambda: sink.nitems_read(0) > count - piece)


class Sink(Case):
    def test_append_open_and_close(self):
        data = self.file_of(12 * 1009)
        for name, append, before in [("a", False, b""), ("b", True, b"earlier")]:
            Path(name).write_bytes(b"earlier")
            sink = cudsp.file_sink(12, name, append)
            self.run_chain(qa.source(data, 12), sink)
            self.assertEqual(Path(name).read_bytes(), before + data.tobytes())
        self.assertTrue(sink.open("c"))
        self.assertFalse(sink.open("absent/d"))
        self.run_chain(qa.source(data, 12), sink)
        sink.close()
        self.run_chain(qa.source(data, 12), sink)
        self.assertEqual(Path("c").read_bytes(), data.tobytes())
        self.assertRaisesRegex(RuntimeError, "no/d: No such", cudsp.file_sink, 1, "no/d")

    def test_a_full_disk_fails_the_program_and_keeps_what_was_written(self):
        done = subprocess.run([sys.executable, "-c", FULL_DISK], capture_output=True, text=True,
                              timeout=120)
        self.assertEqual(done.returncode, 1)
        self.assertIn("full: File too large", done.stderr)
        np.testing.assert_array_equal(np.fromfile("full", np.int32), np.arange(750000) % 1000)

    def test_a_full_pipe_does_not_hold_up_stop_and_items_stay_whole(self):
        name, reader, writer = self.open_pipe()
        item = np.arange(7, dtype=np.uint8)
        top, sink = gr.top_block(), cudsp.file_sink(7, f"/dev/fd/{writer.fileno()}")
        top.connect(qa.source(item, 7, repeat=True), sink)
        came = b""
        for _ in range(3):
            with qa.running(top):
                qa.wait_until(lambda: not select.select([], [writer], [], 0)[1])
            came += reader.read(2**20)
        self.assertEqual(came, (item.tobytes() * len(came))[:len(came)])


if __name__ == "__main__":
    qa.main()
