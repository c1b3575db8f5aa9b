# SPDX-License-Identifier: GPL-3.0-or-later
"""With no --seed, runs on different inputs share no noise or fading, and a command repeats."""

import json
import subprocess
from pathlib import Path

import numpy as np

import qa_support as qa
from qa_support.radios import RadioCase, free_address

RATE = ("--sample-rate", "1M")
NOISE, FADING = ("--noise-power", 1), ("--profile", "EPA", "--doppler", "20k")
LENGTH = 30011


def likeness(a, b):
    return abs(np.vdot(a, b)) / np.linalg.norm(a) / np.linalg.norm(b)


class DefaultSeed(RadioCase):
    def through(self, x, *options, is_piped=False):
        np.complex64(x).tofile("in.cf32")
        name = self.pipe_of(Path("in.cf32").read_bytes()) if is_piped else "in.cf32"
        self.run_here("channel", name, "out.sigmf-meta", "--format", "cf32", *RATE, *options)
        return np.fromfile("out.sigmf-data", np.complex64)

    def seeds(self, name="out.sigmf-meta"):
        return [one["seed"] for one in json.loads(Path(name).read_text())["global"][
            "cudsp:channels"]]

    def test_noise_on_its_own_output_adds_in_power(self):
        for is_piped in (False, True):
            once = self.through(np.zeros(LENGTH), *NOISE, is_piped=is_piped)
            twice = self.through(once, *NOISE, is_piped=is_piped)
            self.assertLess(likeness(once, twice - once), 0.03)
        self.run_here("channel", "out.sigmf-meta", "third.sigmf-meta", *NOISE)
        power = np.fromfile("third.sigmf-data", np.complex64).var()
        self.assertAlmostEqual(power, 3, delta=0.1)
        self.assertEqual(len({*self.seeds("third.sigmf-meta")}), 2)

    def test_fading_differs_too_however_long_the_silence_before(self):
        x = np.pad(np.ones(LENGTH // 10), (2100013, 0))
        for is_piped, after in [(False, 0), (True, 0), (False, 100003)]:
            once = self.through(np.pad(x, (0, after)), *FADING, is_piped=is_piped)
            seeds = self.seeds()
            twice = self.through(once, *FADING, is_piped=is_piped)
            self.assertNotEqual(self.seeds(), seeds)
            burst = slice(2100013 + 99, len(x) - 99)
            self.assertLess(likeness(once[burst], twice[burst] / once[burst]), 0.5)
            self.assert_close(once, self.through(np.pad(x, (0, after)), *FADING, "--seed",
                                                 *seeds))

    def test_files_that_start_alike_get_their_own_noise(self):
        a, b = np.ones((2, LENGTH))
        b[-5] = 0
        self.assertLess(likeness(*(self.through(x, *NOISE) - x for x in (a, b))), 0.03)

    def test_a_command_repeats_and_other_noise_leaves_the_fading(self):
        x = qa.random_samples(self.rng, LENGTH, np.complex64)
        for is_piped in (False, True):
            clean = self.through(x, *FADING, is_piped=is_piped)
            self.assert_close(self.through(x, *FADING, "--noise-power", 1e-14,
                                           is_piped=is_piped), clean)

    def test_a_given_seed_holds_for_any_input(self):
        once = self.through(np.zeros(LENGTH), *NOISE, "--seed", 0)
        self.assert_close(self.through(once, *NOISE, "--seed", 0), 2 * once)

    def test_a_piece_of_a_longer_run_needs_the_run_s_seed(self):
        self.through(np.ones(9), "--frequency-offset", 5, "--start-sample", 9)
        self.assert_fails_here("--start-sample needs --seed", "channel", "in.cf32", "a.cf32",
                               *RATE, *NOISE, "--start-sample", 9)

    def test_a_pipe_with_noise_is_not_held_back(self):
        with self.started("channel", "-", "-", "--format", "cf32", *RATE, *NOISE,
                          stdin=subprocess.PIPE, stdout=subprocess.PIPE) as tool:
            tool.stdin.write(bytes(808))
            tool.stdin.flush()
            self.assertTrue(np.frombuffer(tool.stdout.read(808), np.complex64).all())

    def test_two_live_channels_in_a_row(self):
        (radio, first), second = self.transmitter(), free_address()
        with self.started("channel", first, second, *RATE, *NOISE), \
                self.started("channel", second, "out.cf32", *RATE, *NOISE, "--count",
                             LENGTH) as last:
            self.send(radio, np.zeros(LENGTH, np.complex64))
            self.assertEqual(last.wait(60), 0)
        self.assertAlmostEqual(np.fromfile("out.cf32", np.complex64).var(), 2, delta=0.2)

    def test_a_scenario_on_its_own_output(self):
        np.zeros(LENGTH, np.complex64).tofile("0.cf32")
        for run in (0, 1):
            Path("s.yaml").write_text(json.dumps({
                "version": 1, "sample_rate": 1e6, "links": [{"from": "a", "to": "b"}],
                "radios": {"a": {"tx": f"{run}.cf32"},
                           "b": {"rx": f"{run + 1}.cf32", "noise_power": 1}}}))
            self.run_here("channel", "--scenario", "s.yaml")
        self.assertAlmostEqual(np.fromfile("2.cf32", np.complex64).var(), 2, delta=0.1)

    def test_the_demo_on_its_own_output(self):
        self.run_here("demo", "--output", "a.sigmf-meta", "--samples", 1600, "--no-plot")
        for old, new in ("ab", "bc", "bd"):
            self.run_here("demo", "--input", old, "--output", f"{new}.sigmf-meta", "--samples",
                          1600, "--no-plot")
        a, b, c, d = (self.seeds(f"{name}.sigmf-meta")[0] for name in "abcd")
        self.assertEqual((len({a, b, c}), c), (3, d))


if __name__ == "__main__":
    qa.main()
