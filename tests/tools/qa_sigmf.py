# SPDX-License-Identifier: GPL-3.0-or-later
import hashlib
import json
import shutil
import tarfile
from pathlib import Path

import numpy as np
from gnuradio import cudsp

import qa_support as qa
from qa_support.tools import ToolCase


def core(**fields):
    return {f"core:{key}": value for key, value in fields.items()}


class Sigmf(ToolCase):
    def setUp(self):
        super().setUp()
        self.data = qa.random_samples(self.rng, 4001, np.complex64).tobytes()

    def write(self, data=None, captures=(), annotations=(), **fields):
        Path("a.sigmf-data").write_bytes(data or self.data)
        fields = core(**{"datatype": "cf32_le", "sample_rate": 1e6, **fields})
        text = json.dumps({"global": fields, "captures": captures, "annotations": annotations},
                          indent=1, ensure_ascii=False)
        Path("a.sigmf-meta").write_text(text, "utf-8")
        return text

    def convert(self, *options, name="a.sigmf-meta"):
        self.printed = self.run_here("channel", name, "out.sigmf-meta", *options)
        return json.loads(Path("out.sigmf-meta").read_text())

    def assert_reads(self, name="a.sigmf-meta"):
        written = self.convert(name=name)
        self.assertEqual(Path("out.sigmf-data").read_bytes(), self.data)
        self.assertLessEqual(core(datatype="cf32_le", sample_rate=1e6, version="1.0.0",
                                  num_channels=1).items(), written["global"].items())
        return written

    def test_old_and_loose_spellings(self):
        for fields in [{"datatype": "cf32", "version": "0.0.1"}, {"datatype": "CF32_LE "},
                       {"datatype": "fc32"}, {"sample_rate": "1e6", "num_channels": "1"},
                       {"num_channels": None}, {"extensions": {"antenna": "optional"}}]:
            with self.subTest(fields):
                self.write(**fields)
                self.assert_reads()
        Path("a.sigmf-meta").write_text(self.write().replace("core:", ""))
        self.assert_reads()

    def test_encodings(self):
        text = self.write(author="\u00b5").replace("\n", "\r\n")
        for encoding, author in [("utf-8-sig", "\u00b5"), ("utf-16", "\u00b5"),
                                 ("utf-16-be", "\u00b5"), ("cp1252", "\ufffd")]:
            Path("a.sigmf-meta").write_bytes(text.encode(encoding))
            self.assertEqual(self.assert_reads()["global"]["core:author"], author)
        self.assertIn("not UTF-8", self.printed)

    def test_names(self):
        self.write()
        self.assert_reads("a")
        Path("a.sigmf-meta").rename("B.1.SIGMF-META")
        Path("a.sigmf-data").rename("B.1.sigmf-data")
        for name in ("B.1", "B.1.SIGMF-META", "B.1.sigmf-data"):
            self.assert_reads(name)
            self.assert_fails_here("is an input", "channel", name, "B.1.sigmf-data")

    def test_archives(self):
        self.write(sha512=hashlib.sha512(self.data).hexdigest().upper())
        Path("r").mkdir()
        for name in ("a.sigmf-data", "a.sigmf-meta"):
            shutil.copy(name, f"r/._{name}")
            shutil.move(name, "r")
        for kind, name in [("tar", "b.sigmf"), ("gztar", "b.sigmf.gz"), ("zip", "b.sigmf.zip")]:
            Path(shutil.make_archive("b", kind, ".", "r")).rename(name)
            self.assert_reads(name)
            self.assertNotIn("warning", self.printed)
        self.assert_reads("b")
        Path("cut.sigmf").write_bytes(Path("b.sigmf").read_bytes()[:50000])
        with tarfile.open("b.sigmf", "a") as tar:
            tar.add("r", "another")
        shutil.rmtree("r")
        self.assert_fails_here("holds 2 .sigmf-meta", "channel", "b.sigmf", "out.cf32")
        self.assert_fails_here("is truncated", "channel", "cut.sigmf", "out.cf32")

    def test_headers_before_any_capture_and_a_trailer(self):
        data = b"abc" + self.data[:808] + b"12345" + self.data[808:] + b"z"
        for offset in (0, 7000):
            self.write(data, [core(sample_start=offset, header_bytes=3),
                              core(sample_start=offset + 50),
                              core(sample_start=offset + 101, header_bytes=5)],
                       trailing_bytes=1, offset=offset, dataset="raw.bin")
            Path("a.sigmf-data").rename("raw.bin")
            self.assertNotRegex(str(self.assert_reads()), "dataset|header_bytes|trailing_bytes")

    def test_captures_and_annotations_follow_the_signal(self):
        for first in (0, 9000):
            self.write(None, [core(sample_start=first + at, frequency=1e9) for at in (0, 2000)],
                       [core(sample_start=first + at, sample_count=50, freq_lower_edge=-5,
                             freq_upper_edge=5) for at in (3000, 100)], offset=first)
            for options, captures, annotations in [
                    (("--count", 120), [0], [(100, 20, -5, 5)]),
                    (("--delay", 980), [0, 2980], [(1080, 50, -5, 5), (3980, 21, -5, 5)]),
                    (("--delay", 5000), [0], []),
                    (("--frequency-offset", -7, "--count", 2000), [0], [(100, 50, -12, -2)])]:
                written = self.convert(*options)
                self.assertEqual(written["captures"], [
                    core(sample_start=first + at, frequency=1e9) for at in captures])
                self.assertEqual([tuple(one.values()) for one in written["annotations"]],
                                 [(first + at, *rest) for at, *rest in annotations])
                self.assertEqual("warning" in self.printed, options == ("--delay", 5000))

    def moved_burst(self, *options, rate=250e3):
        """The annotation of a tone of 10 kHz, and where the output has the tone."""
        x = np.zeros(9001, np.complex64)
        x[500:1500] = np.exp(2j * np.pi * 1e4 / rate * np.arange(1000))
        self.write(x.tobytes(), [core(sample_start=0), core(sample_start=500, frequency=1e9)],
                   [core(sample_start=500, sample_count=1000, freq_lower_edge=9500,
                         freq_upper_edge=10500)], sample_rate=rate)
        written = self.convert(*options)
        (start, count, low, high), = (one.values() for one in written["annotations"])
        self.assertEqual(written["captures"][-1], core(sample_start=start, frequency=1e9))
        return start, start + count, low, high, np.fromfile("out.sigmf-data", np.complex64)

    def test_an_annotation_holds_its_burst_on_a_link_that_moves(self):
        times = np.arange(0, 1, 0.01)
        delays = 2e-3 + 1e-6 * times[:, None]
        cudsp.save_paths("p.npz", times=times, delays=delays, carrier_hz=3e9,
                         gains=np.exp(-2j * np.pi * 3e9 * delays))
        flight = ("--altitude", "500k", "--carrier", "437M", "--min-elevation", 20)
        for options in [flight, (*flight, "--no-doppler-shift"),
                        (*flight, "--start-sample", "60M", "--frequency-offset", 77),
                        ("--paths", "p.npz", "--delay", 31)]:
            with self.subTest(options):
                start, end, low, high, y = self.moved_burst(*options)
                burst = np.flatnonzero(abs(y) > 0.5 * abs(y).max())
                self.assertEqual((start, end), (burst[0], burst[-1] + 1))
                tone = np.polyfit(burst[20:-20] / 250e3, np.unwrap(np.angle(y[burst[20:-20]])),
                                  1)[0] / (2 * np.pi)
                np.testing.assert_allclose([low, high], [tone - 500, tone + 500], atol=1)

    def test_an_annotation_grows_to_hold_every_path(self):
        Path("p.csv").write_text("delay_us,power_db\n40,0\n400,-3\n")
        self.assertEqual(self.moved_burst("--profile-file", "p.csv", "--doppler", 70)[:4],
                         (510, 1600, 9430, 10570))
        times = np.arange(0, 1, 0.01)
        delays = [4e-5, 4e-4] + times[:, None] * [1e-7, -2e-7]
        cudsp.save_paths("p.npz", times=times, delays=delays, carrier_hz=1e9,
                         gains=np.exp(-2j * np.pi * 1e9 * delays))
        np.testing.assert_allclose(self.moved_burst("--paths", "p.npz")[:4],
                                   (510, 1600, 9400, 10700), atol=0.5)

    def test_a_time_stays_with_its_sample(self):
        when = "2024-01-01T00:00:00Z"
        self.write(None, [core(sample_start=0, datetime=when)])
        self.assertEqual(self.convert("--delay", 5)["captures"],
                         [core(sample_start=0), core(sample_start=5, datetime=when)])

    def test_a_cut_recording_gets_a_warning(self):
        self.write(self.data[:800], sha512=hashlib.sha512(self.data).hexdigest())
        self.convert()
        self.assertRegex(self.printed, "warning: .*checksum")
        self.write(self.data[:800], annotations=[core(sample_start=90, sample_count=11)])
        self.convert()
        self.assertRegex(self.printed, "warning: .*100 samples.* reach to 101")

    def test_bad_fields_are_named(self):
        for key, value in [("num_channels", 0), ("num_channels", 1.5), ("sample_rate", -1),
                           ("sample_rate", "1,000"), ("sample_rate", "nan"),
                           ("datatype", "rf32_le"), ("dataset", "../a.bin")]:
            self.write(**{key: value})
            self.assert_fails_here(f"core:{key} is .*{value}", "channel", "a", "out.cf32")
        self.write(num_channels=2)
        self.assert_fails_here("truncated", "channel", "a", "out.cf32")
        Path("a.sigmf-meta").write_text(self.write(x=2).replace("core:x", "core:sample_rate"))
        self.assert_fails_here("given twice", "channel", "a", "out.cf32")


if __name__ == "__main__":
    qa.main()
