# SPDX-License-Identifier: GPL-3.0-or-later
"""display_tap: which items and tags pass, and how it follows a display."""

import sys

import numpy as np
from gnuradio import blocks, cudsp, gr

import qa_support as qa


def kept(count, frame, period):
    """The numbers of the items in whole frames."""
    starts = np.arange(0, count - frame + 1, max(period, frame))
    return (starts[:, None] + np.arange(frame)).ravel()


class DisplayTap(qa.TestCase):
    def test_a_frame_passes_in_each_update_time_with_its_tags(self):
        x = qa.random_samples(self.rng, 100003, "F")
        places = sorted(map(int, self.rng.choice(len(x), 500, replace=False)))
        tags = [qa.make_tag(place, str(place)) for place in places]
        for frame, rate, whole, period in [(100, 1e4, False, 1000), (1, 70, False, 7),
                                           (1024, 1e5, False, 10000), (1024, 1e5, True, 10240),
                                           (97, 500, False, 97), (97, 0, True, 97),
                                           (32768, 4e5, False, 40000),
                                           (64, 1e15, True, 10**14)]:
            wanted = kept(len(x), frame, period)
            for chunk in (None, 3 * frame):
                with self.subTest(frame=frame, rate=rate, whole=whole, chunk=chunk):
                    tap = cudsp.display_tap(8, frame, rate, whole_frames=whole)
                    sink, = qa.run_ports(tap, [x], "F", {0: tags}, chunk)
                    np.testing.assert_array_equal(sink.data(), x[wanted])
                    self.assertEqual([(offset, int(key)) for offset, key, _ in sink.tags()],
                                     [(int(np.searchsorted(wanted, one)), one)
                                      for one in np.intersect1d(wanted, places)])

    def test_ports_stay_in_step_and_keep_their_own_tags(self):
        x = qa.random_samples(self.rng, (3, 10007), "f")
        sinks = qa.run_ports(cudsp.display_tap(4, 10, 1000), x, "f", {2: [qa.make_tag(203)]},
                             chunk=30, outputs=3)
        np.testing.assert_array_equal([one.data() for one in sinks], x[:, kept(10007, 10, 100)])
        self.assertEqual([[tag[0] for tag in one.tags()] for one in sinks], [[], [], [23]])

    def test_only_the_frames_leave_the_card(self):
        tap, sink = cudsp.display_tap(4, 1000, 1e7), qa.Sink("f")
        top = gr.top_block()
        top.connect(cudsp.null_source(4), cudsp.head(4, 10**7), tap, sink)
        top.run()
        self.assertEqual(len(sink.data()), 10000)
        self.assertEqual(tap.stats()["downloaded_bytes"], 40000 * qa.ON_CARD)

    def test_a_new_rate_keeps_the_frames_whole_and_on_their_grid(self):
        x = np.arange(40000, dtype="f")
        tap = cudsp.display_tap(4, 100, 1e5, whole_frames=True)
        y = qa.run_with_change(tap, x, 15050, 200, lambda: tap.set_sample_rate(1e4))
        frames = y.reshape(-1, 100)
        np.testing.assert_array_equal(frames, frames[:, :1] + np.arange(100))
        self.assertEqual([*frames[:2, 0], *set(frames[:, 0] % 100)], [0, 10000, 0])
        self.assertEqual(set(np.diff(frames[2:, 0])), {1000})

    def test_a_display_that_raises_its_fft_size_gets_consecutive_items_for_each_fft(self):
        x = np.arange(200000, dtype="f")
        source, sink = qa.PausedSource(x), blocks.vector_sink_f()
        top = gr.top_block()
        top.connect(source, cudsp.display_tap(4, 256, 1e5, whole_frames=True), sink)
        with qa.running(top):
            source.release(25000)
            qa.wait_until(lambda: sink.nitems_read(0) == 3 * 256)
            sink.set_output_multiple(1024)
            source.release()
            qa.wait_until(lambda: sink.nitems_read(0) > 15000)
        ffts = np.reshape(sink.data()[3 * 256:], (-1, 1024))[1:]  # one may span the change
        np.testing.assert_array_equal(ffts, ffts[:, :1] + np.arange(1024))
        self.assertEqual(set(np.diff(ffts[1:, 0])), {39 * 256})

    def test_a_flowgraph_whose_displays_were_removed_needs_no_qt(self):
        cudsp.follow_menus(cudsp.display_tap(8, 1, 1), lambda: None)
        self.assertNotIn("PyQt5", sys.modules)

    def test_refusals(self):
        for name, arguments in [("itemsize", (0, 1, 1)), ("frame", (8, 0, 1)),
                                ("frame", (8, 2**27, 1)), ("sample_rate", (8, 1, -1)),
                                ("sample_rate", (8, 1, np.nan)),
                                ("update_time", (8, 1, 1, -1))]:
            self.assert_refuses(name, cudsp.display_tap, *arguments)


if __name__ == "__main__":
    qa.main()
