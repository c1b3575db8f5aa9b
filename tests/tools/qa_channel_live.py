# SPDX-License-Identifier: GPL-3.0-or-later
import json
import signal
import subprocess
from pathlib import Path

import numpy as np
from gnuradio import cudsp, gr, zeromq

import qa_support as qa
from qa_support.radios import RadioCase, free_address

RATE = ("--sample-rate", "1M")


class Live(RadioCase):
    def channel(self, *arguments, **options):
        return self.started("channel", *arguments, *RATE, **options)

    def test_two_terminals_get_each_subframe_before_the_next_is_sent(self):
        (base, source), (near, first), (far, second) = (self.transmitter(), self.receiver(),
                                                        self.receiver())
        x = qa.random_samples(self.rng, (5, 1921), np.complex64)
        options = ("--profile", "EPA5", "--noise-power", 0.01, "--seed", 5)
        with self.channel(source, first, "-o", second, *options) as tool:
            heard = []
            for subframe in x:
                self.send(base, subframe)
                heard.append([self.receive(radio, len(subframe)) for radio in (near, far)])
            tool.send_signal(signal.SIGINT)
            self.assertEqual(tool.wait(30), 130)

        block = cudsp.fading_channel(cudsp.tdl_link("EPA5", num_rx=2), 1e6, 0.01, seed=5)
        expected = [sink.data() for sink in qa.run_ports(block, [x.ravel()], np.complex64)]
        self.assert_close(np.concatenate(heard, axis=1), np.array(expected))

    def test_two_terminals_are_summed_into_a_file(self):
        (near, first), (far, second) = self.transmitter(), self.transmitter()
        x = qa.random_samples(self.rng, (2, 1000), np.complex64)
        with self.channel(first, "out.cf32", "-i", second, "--count", 900) as tool:
            self.send(near, x[0])
            self.send(far, x[1])
            self.assertEqual(tool.wait(60), 0)
        self.assert_close(np.fromfile("out.cf32", np.complex64), x.sum(axis=0)[:900])

    def test_a_file_is_served_to_its_end(self):
        radio, address = self.receiver()
        x = qa.random_samples(self.rng, 30011, np.complex64)
        x.tofile("in.cf32")
        with self.channel("in.cf32", address) as tool:
            np.testing.assert_array_equal(self.receive(radio, len(x)), x)
            self.assertEqual(tool.wait(60), 0)

    def test_a_capture_that_is_interrupted_is_kept_beside_the_earlier_one(self):
        radio, address = self.transmitter()
        x = qa.random_samples(self.rng, (9, 1000), np.complex64)
        Path("a.npy").write_bytes(b"earlier")
        with self.channel(address, "a.npy", "-o", "b.sigmf-meta", "--count", "10k",
                          stderr=subprocess.PIPE, text=True) as tool:
            for subframe in x:
                self.send(radio, subframe)
            radio.recv()
            tool.send_signal(signal.SIGINT)
            self.assertIn("kept the 9000 samples", tool.communicate(timeout=30)[1])
        self.assertEqual(tool.returncode, 130)
        np.testing.assert_array_equal(np.load("a.npy"), x.ravel())
        self.assertEqual(Path("b.sigmf-data").read_bytes(), x.tobytes())
        self.assertIn("global", json.loads(Path("b.sigmf-meta").read_text()))
        self.assertEqual(Path("a.npy.~1~").read_bytes(), b"earlier")

    def test_a_reply_of_odd_length_ends_the_run_and_keeps_what_came(self):
        radio, address = self.transmitter()
        x = qa.random_samples(self.rng, 300007, np.complex64)
        with self.channel(address, "out.cf32", "--count", "1M", stderr=subprocess.PIPE,
                          text=True) as tool:
            for reply in (x[:0], x, np.float32([1, 2, 3])):
                self.send(radio, reply)
            self.assertIn("sent a reply of 12 bytes", tool.communicate(timeout=30)[1])
        self.assertEqual(tool.returncode, 1)
        self.assertEqual(Path("out.cf32").read_bytes(), x.tobytes())

    def test_tags_are_refused_whatever_the_length_of_their_header(self):
        for key in ("", *("k" * length for length in range(1, 9))):
            address, top = free_address(), gr.top_block()
            top.connect(qa.source(np.ones(99, np.complex64), None, [qa.make_tag(0, key)] if key
                                  else []), zeromq.rep_sink(8, 1, address, 20, True))
            with self.subTest(key), qa.running(top):
                self.assert_fails_here("Pass Tags", "channel", address, "out.cf32", *RATE,
                                       "--count", 99)

    def test_a_stream_goes_to_a_pipe_without_a_count(self):
        radio, address = self.transmitter()
        x = qa.random_samples(self.rng, 101, np.complex64)
        with self.channel(address, "-", stdout=subprocess.PIPE) as tool:
            self.send(radio, x)
            self.assertEqual(tool.stdout.read(x.nbytes), x.tobytes())

    def test_refusals(self):
        _, taken = self.transmitter()
        self.assert_fails("both an input and an output", "channel", *[free_address()] * 2,
                          *RATE)
        self.assert_fails("add --count", "channel", taken, "out.cf32", *RATE)
        self.assert_fails("--signal-power", "channel", taken, free_address(), *RATE, "--snr", 3)
        self.assert_fails(f"{taken}: Address already in use", "channel", taken, taken, *RATE)


if __name__ == "__main__":
    qa.main()
