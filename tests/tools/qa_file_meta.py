# SPDX-License-Identifier: GPL-3.0-or-later
"""Recordings that GNU Radio's own File Meta Sink wrote."""

import json
from pathlib import Path

import numpy as np
import pmt
from gnuradio import blocks, gr

import qa_support as qa
from qa_support.tools import ToolCase


def tag(offset, key, value):
    return gr.python_to_tag({"offset": offset, "key": pmt.intern(key), "value": value})


def time_tag(offset, seconds, fraction):
    return tag(offset, "rx_time",
               pmt.make_tuple(pmt.from_uint64(seconds), pmt.from_double(fraction)))


class FileMeta(ToolCase):
    def setUp(self):
        super().setUp()
        self.x = qa.random_samples(self.rng, 701, np.complex64)

    def record(self, source=None, item_bytes=8, kind=blocks.GR_FILE_FLOAT, is_complex=True,
               tags=(), is_detached=False):
        Path("a.cfile.hdr").unlink(missing_ok=True)
        top = gr.top_block()
        sink = blocks.file_meta_sink(item_bytes, "a.cfile", 2e6, 1, kind, is_complex, 100,
                                     pmt.make_dict(), is_detached)
        top.connect(source or blocks.vector_source_c(self.x, False, 1, list(tags)), sink)
        top.run()
        sink.close()
        return Path("a.cfile").read_bytes()

    def assert_reads(self, name, expected, *options):
        self.printed = self.run_here("channel", name, "out.sigmf-meta", "--output-format",
                                     "cf32", *options)
        np.testing.assert_array_equal(np.fromfile("out.sigmf-data", np.complex64), expected)
        written = json.loads(Path("out.sigmf-meta").read_text())
        self.assertEqual(written["global"]["core:sample_rate"], 2e6)
        return [tuple(one.values()) for one in written["captures"]]

    def test_samples_frequencies_and_times(self):
        tags = [time_tag(0, 1750149015, 0.5), tag(0, "rx_freq", pmt.from_double(1e9)),
                tag(233, "burst", pmt.PMT_T), tag(350, "rx_freq", pmt.from_double(2e9)),
                time_tag(577, 1750149017, 1e-9)]
        for is_detached in (False, True):
            content = self.record(tags=tags, is_detached=is_detached)
            for name in ("a.cfile", "a.cfile.hdr" if is_detached else self.pipe_of(content)):
                self.assertEqual(self.assert_reads(name, self.x), [
                    (0, 1e9, "2025-06-17T08:30:15.5Z"), (350, 2e9),
                    (577, 2e9, "2025-06-17T08:30:17.000000001Z")])
                self.assertNotIn("warning", self.printed)

    def test_a_recording_that_was_cut_or_never_closed(self):
        self.x = self.x[:700]
        content = self.record()
        header = (len(content) - self.x.nbytes) // 8  # an eighth, empty segment ends it
        more = self.x[:9]
        for content, expected in [(content + more.tobytes() + b"\1", [*self.x, *more]),
                                  (content[:-header - 11], self.x[:-2])]:
            Path("a.cfile").write_bytes(content)
            for name in ("a.cfile", self.pipe_of(content)):
                self.assert_reads(name, expected)
                self.assertIn("truncated or unfinished", self.printed)

    def test_integers(self):
        rails = self.rng.integers(-30000, 30000, 2 * 301)
        for is_detached in (False, True):
            for is_complex, options in [(True, ()), (False, ("--format", "ci16"))]:
                self.record(blocks.vector_source_s(rails.tolist(), False, 2), 4,
                            blocks.GR_FILE_SHORT, is_complex, is_detached=is_detached)
                self.assert_reads("a.cfile", (rails / 32768).view(complex), *options)
        self.assert_fails_here("add --format ci16", "channel", "a.cfile", "b.cf32")

    def test_what_is_unclear_is_refused(self):
        def assert_fails(pattern, name="a.cfile"):
            self.assert_fails_here(pattern, "channel", name, "b.cf32")

        self.record(tags=[tag(7, "rx_rate", pmt.from_double(1e6))])
        assert_fails("changes its sample rate or type at sample 7")
        self.record(blocks.vector_source_c(self.x[:700], False, 7), 56)
        assert_fails("items of 56 bytes")
        content = self.record()
        Path("a.cfile").write_bytes(content[:400] + content[401:])
        assert_fails("header at byte .* is damaged")
        Path("a.cfile").write_bytes(self.record(is_detached=True) + bytes(8))
        assert_fails("describes only 5608 bytes")
        assert_fails("only the detached headers", Path("a.cfile.hdr").rename("headers.cf32"))


if __name__ == "__main__":
    qa.main()
