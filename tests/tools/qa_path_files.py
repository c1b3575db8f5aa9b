# SPDX-License-Identifier: GPL-3.0-or-later
"""load_paths, save_paths, and cudsp-channel's links that move."""

import json
import re
import zipfile

import numpy as np
from gnuradio import cudsp

import qa_support as qa
from qa_support.channels import random_inputs, run
from qa_support.replay import drive, without
from qa_support.tools import ToolCase


class PathFiles(ToolCase):
    def setUp(self):
        super().setUp()
        self.record = drive(self.rng, np.arange(9) * 1e-3, antennas=(1, 2))
        self.file = self.folder / "drive.npz"

    def test_what_is_saved_is_loaded_under_the_name_given(self):
        cudsp.save_paths(self.folder / "plain", **self.record, aod_deg=None)
        np.testing.assert_equal(cudsp.load_paths(self.folder / "plain"), self.record)
        np.savez(self.file, **self.record, version=1, notes=np.array([{}]))
        np.testing.assert_equal(cudsp.load_paths(str(self.file)), self.record)

    def test_max_paths_keeps_the_strongest_and_who_they_are(self):
        cudsp.save_paths(self.file, times=[0, 1], delays=[[1, 2, -1], [4, 5, 6]],
                         gains=[[1, 2, 9], [3, 1, 2]])
        kept = cudsp.load_paths(self.file, 2)
        self.assertEqual(kept["delays"].tolist(), [[1, 2], [4, 6]])
        self.assertEqual(kept["path_ids"].tolist(), [[0, 1], [0, 2]])
        self.assert_refuses("max_paths is 0", cudsp.load_paths, self.file, 0)

    def test_a_bad_array_is_named_and_spoils_no_file(self):
        for pattern, changes in [
                ("version is 2", {"version": 2}),
                ("gains holds objects", {"gains": self.record["gains"].astype(object)}),
                ("delays holds complex", {"delays": self.record["delays"] * 1j}),
                (r"times\[1\] is 0.007", {"times": self.record["times"][::-1]}),
                ("delays has the shape", {"times": [0, 1]}),
                ("path_ids has the shape", {"path_ids": [[1]]}),
                ("gains has the shape", {"gains": np.ones((9, 7, 2))}),
                ("carrier_hz has the shape", {"carrier_hz": [1, 2]}),
                ("aoa_deg is missing", {"aod_deg": np.ones((9, 7))})]:
            with self.subTest(pattern):
                arrays = {"version": 1, **self.record, **changes}
                np.savez(self.file, **arrays)
                before = self.file.read_bytes()
                self.assert_refuses("drive.npz: " + pattern, cudsp.load_paths, self.file)
                self.assert_refuses(pattern, cudsp.save_paths, self.file, **arrays)
                self.assertEqual(self.file.read_bytes(), before)
        for name in ("version", "gains"):
            np.savez(self.file, **without({"version": 1, **self.record}, name))
            self.assert_refuses(f"{name} is missing", cudsp.load_paths, self.file)
        self.assert_refuses("no period", cudsp.save_paths, self.file, **self.record, period=1)

    def test_damage_anywhere_is_told_or_harmless(self):
        cudsp.save_paths(self.file, **self.record)
        whole = self.file.read_bytes()
        for length in (0, 100, len(whole) - 1):
            self.file.write_bytes(whole[:length])
            self.assert_refuses("cut short", cudsp.load_paths, self.file)
        for place in range(0, len(whole), 7):
            self.file.write_bytes(whole[:place] + bytes([whole[place] ^ 0x5a])
                                  + whole[place + 1:])
            try:
                np.testing.assert_equal(cudsp.load_paths(self.file), self.record)
            except ValueError as error:
                self.assertIn("drive.npz", str(error))

    def test_limits_are_told_from_the_headers(self):
        for pattern, snapshots, paths, each in [
                ("times has the shape", 2**22 + 1, 1, ()),
                ("delays has the shape", 2**22, 17, ()),
                ("gains has the shape", 2**10, 17, (64, 64)), ("times is cut short", 9, 1, ())]:
            np.savez(self.file, version=1)
            with zipfile.ZipFile(self.file, "a") as archive:
                for name, shape in [("times", (snapshots,)), ("delays", (snapshots, paths)),
                                    ("gains", (snapshots, paths, *each))]:
                    with archive.open(name + ".npy", "w") as member:
                        np.lib.format.write_array_header_1_0(
                            member, {"descr": "<f8", "fortran_order": False, "shape": shape})
            self.assert_refuses(pattern, cudsp.load_paths, self.file)

    def check_tool(self, link, *flags):
        x = random_inputs(self.rng, link.num_tx, 20011)
        names = [f"in{t}.cf32" for t in range(link.num_tx)]
        for name, samples in zip(names, x):
            samples.tofile(self.folder / name)
        self.run_here("channel", names[0], "out.sigmf-meta", *(f"-i{one}" for one in names[1:]),
                      "--sample-rate", "1.92M", "--seed", 0, *flags)
        expected = run(cudsp.fading_channel(link, 1.92e6, seed=0),
                       np.pad(x, ((0, 0), (0, 8))))[:, 8:]
        self.assertGreater(np.abs(expected).max(), 0.1)
        self.assert_close(np.fromfile(self.folder / "out.sigmf-data", np.complex64), expected.T)
        return json.loads((self.folder / "out.sigmf-meta").read_text())

    def test_the_tool_replays_a_file(self):
        cudsp.save_paths(self.file, **self.record)
        self.check_tool(cudsp.replay_link(**cudsp.load_paths(self.file, 3), period=0.009),
                        "--paths", self.file, "--period", "9m", "--max-paths", 3)
        directed = {**self.record, "gains": self.record["gains"][..., 0, 0],
                    "aod_deg": 20, "aoa_deg": 170, "zod_deg": 95, "zoa_deg": 85}
        cudsp.save_paths(self.file, **directed)
        self.check_tool(cudsp.replay_link(**directed, tx_array=cudsp.antenna_array(2, 1),
                                          rx_array=cudsp.antenna_array(1, 2), gain_db=3),
                        "--paths", self.file, "--tx-array", "2x1", "--gain", 3)

    def test_the_tool_flies_a_pass(self):
        link = cudsp.tdl_link("NTN-TDL-C", delay_spread=1e-7, doppler_hz=5, gain_db=160)
        motion = cudsp.leo_pass(600e3, 2e9, 60, 30)
        flags = ("--profile NTN-TDL-C --delay-spread 100n --doppler 5 --gain 160 --carrier 2G "
                 "--altitude 600k --max-elevation 60 --min-elevation 30").split()
        self.assertIn("altitude_m",
                      str(self.check_tool(cudsp.moving_link(link, **motion), *flags)))
        self.check_tool(cudsp.moving_link(link, **{**motion, "carrier_hz": 0}), *flags,
                        "--no-doppler-shift")

    def printed_by_tool(self, *flags):
        np.ones(10007, np.complex64).tofile("in.cf32")
        return self.run_here("channel", "in.cf32", "out.cf32", "--sample-rate", "100k", *flags)

    def save_one_path(self, times):
        delays = 1e-6 + 1e-7 * (np.array(times) - times[0])[:, None]
        cudsp.save_paths(self.file, times=times, delays=delays, carrier_hz=3e9,
                         gains=np.exp(-2j * np.pi * 3e9 * delays))

    def test_the_tool_tells_what_it_read_and_that_a_link_ended(self):
        self.save_one_path([0, 0.02, 0.05])
        printed = self.printed_by_tool("--paths", self.file)
        self.assertRegex(printed, "from 0 to 0.05 s, up to 1 path.* greatest Doppler 300 Hz")
        self.assertIn("stopped moving at 0.05 s, but the input lasts until 0.10007 s", printed)
        satellite = "--altitude 600k --carrier 2G".split()
        self.assertIn("stopped moving at 509.",
                      self.printed_by_tool(*satellite, "--start-sample", "51M"))
        for flags in (["--paths", self.file, "--period", "0.06"], satellite,
                      ["--paths", self.file, "--count", 5000],
                      "--altitude 35786k --carrier 2G".split()):
            self.assertNotIn("stopped moving", self.printed_by_tool(*flags))

    def test_the_tool_prints_the_doppler_shift_of_a_pass(self):
        satellite = "--altitude 600k --carrier 2G".split()
        motion = cudsp.leo_pass(600e3, 2e9)
        shifts = -2e9 * np.gradient(motion["delays"], motion["times"], edge_order=2)
        printed = re.search(r"goes from (\S+) to (\S+) Hz", self.printed_by_tool(*satellite))
        np.testing.assert_allclose(np.float64(printed.groups()), shifts[[0, -1]], atol=2)
        self.assertNotIn("goes from", self.printed_by_tool(*satellite, "--no-doppler-shift"))

    def test_the_tool_tells_of_a_delay_that_outlasts_the_input(self):
        for flags, delay in (("--altitude 35786k --carrier 2G", 11937),
                             ("--delay 10007", 10007)):
            self.assertIn(f"none of the input, which arrives {delay} samples late",
                          self.printed_by_tool(*flags.split()))
            self.assertFalse(np.fromfile("out.cf32", np.complex64).any())
        for flags in ("--altitude 600k --carrier 2G", "--delay 10006"):
            self.assertNotIn("none of the input", self.printed_by_tool(*flags.split()))

    def test_a_record_that_starts_late_needs_a_start_sample(self):
        self.save_one_path([100, 100.1, 100.2])
        self.printed_by_tool("--paths", self.file, "--start-sample", "10M")
        heard = np.fromfile("out.cf32", np.complex64)[100:-100]
        self.assert_close(heard[1:] / heard[:-1],
                          np.full(len(heard) - 1, np.exp(-2j * np.pi * 300 / 1e5)), 1e-4)
        self.assert_fails_here("stand still", "channel", "in.cf32", "again.cf32",
                               "--sample-rate", "100k", "--paths", self.file)

    def test_the_tool_refuses_flags_that_would_do_nothing(self):
        cudsp.save_paths(self.file, **self.record)
        np.ones(9, np.complex64).tofile(self.folder / "in.cf32")
        for pattern, flags in [("--period needs --paths", "--period 1"),
                               ("needs --carrier", "--altitude 600k"),
                               ("altitude_m is 0", "--altitude 0 --carrier 2G"),
                               ("needs --altitude or --tle", "--no-doppler-shift"),
                               ("--min-elevation needs --altitude", "--min-elevation 5"),
                               ("--doppler", "--paths drive.npz --doppler 5"),
                               ("angles", "--paths drive.npz --rx-array 1x1"),
                               ("1 x 2 antennas", "--paths drive.npz")]:
            self.assert_fails_here(pattern, "channel", "in.cf32", "out.cf32", "--sample-rate",
                                   "1M", *flags.split())


if __name__ == "__main__":
    qa.main()
