# SPDX-License-Identifier: GPL-3.0-or-later
import bz2
import gzip
import io
import json
import pickle
import struct
import tarfile
import wave
import zlib
from pathlib import Path

import numpy as np
from gnuradio.cudsp.tools.recordings import file_types, wav

import qa_support as qa
from qa_support.tools import ToolCase

RATE = ("--sample-rate", "1M")


def chunk(name, body, size=None, order="<"):
    size = len(body) if size is None else size
    return name + struct.pack(order + "I", size) + body + bytes(len(body) % 2)


def fmt(tag=1, bits=16, channels=2, extensible=False, order="<"):
    frame = channels * bits // 8
    body = struct.pack(order + "HHIIHH", 0xFFFE if extensible else tag, channels, 48000,
                       48000 * frame, frame, bits)
    if extensible:
        body += struct.pack("<HHII", 22, bits, 3, tag)
        body += bytes.fromhex("00001000800000aa00389b71")
    return chunk(b"fmt ", body, order=order)


def riff(*chunks, kind=b"RIFF", size=None, order="<"):
    return chunk(kind, b"WAVE" + b"".join(chunks), size, order)


class Case(ToolCase):
    def setUp(self):
        super().setUp()
        self.steps = self.rng.integers(-128, 128, 2 * 202)
        self.x = (self.steps / 128).view(complex)
        self.x.astype(np.complex64).tofile("in.cf32")

    def assert_reads(self, name, expected, *options, warning=None):
        for earlier in self.folder.glob("out.sigmf-*"):
            earlier.unlink()
        printed = self.run_here("channel", name, "out.sigmf-meta", "--output-format", "cf32",
                                *options)
        np.testing.assert_array_equal(np.fromfile("out.sigmf-data", np.complex64),
                                      np.ravel(expected))
        self.assertIn(f"{len(expected)} samples, ", printed)
        (self.assertRegex if warning else self.assertNotRegex)(printed, warning or "warning")


class WavCase(Case):
    def setUp(self):
        super().setUp()
        self.data = (256 * self.steps).astype("<i2").tobytes()

    def reads(self, content, *options, name="IQ.WAV", expected=None, warning=None):
        Path(name).write_bytes(content)
        self.assert_reads(name, self.x if expected is None else expected, *options,
                          warning=warning)
        self.assertIn('"core:sample_rate": 48000', Path("out.sigmf-meta").read_text())


class Wav(WavCase):
    def test_every_encoding(self):
        wide = (self.steps << 24).astype("<i4")
        for tag, bits, rails in [(1, 8, (self.steps + 128).astype("u1")),
                                 (1, 16, (self.steps << 8).astype("<i2")),
                                 (1, 24, wide.view("u1").reshape(-1, 4)[:, 1:]), (1, 32, wide),
                                 (3, 32, np.float32(self.steps / 128)), (3, 64, self.x)]:
            for extensible in (False, True):
                with self.subTest(tag=tag, bits=bits, extensible=extensible):
                    self.reads(riff(fmt(tag, bits, 2, extensible),
                                    chunk(b"data", rails.tobytes())))

    def test_layouts(self):
        data, extra = chunk(b"data", self.data), chunk(b"auxi", b"odd")
        self.reads(riff(extra, fmt(), extra, data, extra, chunk(b"id3 ", bytes(30))))
        self.reads(riff(data, fmt()))
        self.reads(riff(fmt(), data) + b"TAG" + bytes(125))
        self.reads(riff(fmt(), data), "--format", "ci16", name="misnamed.bin")
        self.reads(riff(fmt(channels=4), data), expected=self.x.reshape(-1, 2))
        self.reads(riff(chunk(b"ds64", struct.pack("<QQQI", 0, len(self.data), 202, 0)), fmt(),
                        chunk(b"data", self.data, 2**32 - 1), extra, kind=b"RF64"))
        swapped = (256 * self.steps).astype(">i2").tobytes()
        self.reads(riff(fmt(order=">"), chunk(b"data", swapped, order=">"), kind=b"RIFX",
                        order=">"))

    def test_sizes_that_a_recorder_left_unfinished(self):
        for size in (0, 400, 4000, 0x7FFFFFFF, 0xFFFFFFFF):
            with self.subTest(size):
                self.reads(riff(fmt(), chunk(b"data", self.data + b"\1\2", size), size=size),
                           warning="unfinished.* holds 202")

    def test_many_data_chunks(self):
        edges = [0, 4, 100, 100, 404, len(self.data)]
        blocks = b"".join(chunk(b"kiwi", bytes(range(9))) + chunk(b"data", self.data[a:b])
                          for a, b in zip(edges, edges[1:]))
        one = riff(fmt(), chunk(b"data", self.data), chunk(b"LIST", b"INFO"))
        for content, expected, warning in [
                (riff(fmt(), blocks), self.x, None),
                (riff(fmt(), blocks, size=0) + b"kiwi\12\0\0\0\1", self.x, None),
                (riff(fmt(), blocks)[:-7], self.x[:-2], "truncated or unfinished.* holds 200"),
                (one + one, np.tile(self.x, 2), None),
                (riff(fmt(), chunk(b"data", self.data + bytes(8), len(self.data))),
                 np.pad(self.x, (0, 2)), "truncated or unfinished")]:
            self.reads(content, expected=expected, warning=warning)
            self.assert_reads(self.pipe_of(content), expected, warning=warning)
        for pattern, content in [("no chunk starts", riff(fmt(), blocks, bytes(9), blocks)),
                                 ("changes its.* at sample 202", one + riff(fmt(3, 32)))]:
            Path("a.wav").write_bytes(content)
            self.assert_fails_here(pattern, "channel", "a.wav", "out.cf32")
            printed = self.run_here("channel", self.pipe_of(content), "b.cf32", status=1)
            self.assertRegex(printed, f"kept the 202 .*\n.*{pattern}")

    def test_files_past_4_gib(self):
        length = 2**30 + 5
        wrapped = riff(fmt(), chunk(b"data", b"", 20))
        for header in (wrapped, wav.header(file_types.sample_format.named("ci16"), 1, 48000,
                                           None, length)):
            with open("long.wav", "wb") as file:
                file.write(header)
                file.seek(4 * length, 1)
                file.write(chunk(b"LIST", bytes(8)))
            recording, = file_types.open_recordings(Path("long.wav"), None, None)
            self.assertEqual(recording.length, length)
        self.assertEqual(header[:4] + header[12:16], b"RF64ds64")

    def test_what_is_unclear_is_refused(self):
        data = chunk(b"data", self.data)
        for pattern, content, *options in [
                ("is mono", riff(fmt(channels=1), data)),
                ("has 3 channels", riff(fmt(channels=3), data)),
                ("encoding 7", riff(fmt(7, 8), data)),
                ("no data chunk", riff(fmt())),
                ("no samples", riff(fmt(), chunk(b"data", b""))),
                ("does not start as", self.data),
                ("but --format is cf32", riff(fmt(), data), "--format", "cf32"),
                ("rate of 48000", riff(fmt(), data), *RATE),
                ("MATLAB", b"MATLAB 5.0 MAT-file".ljust(128), "--format", "cf32")]:
            Path("a.wav").write_bytes(content)
            self.assert_fails_here(pattern, "channel", "a.wav", "out.cf32", *options)

    def test_outputs(self):
        for name, rails in [("ci16", self.data), ("cu8", bytes((self.steps + 128).tolist()))]:
            self.run_here("channel", "in.cf32", "out.Wav", *RATE, "--output-format", name)
            with wave.open("out.Wav") as sound:
                self.assertEqual(sound.getparams()[:4], (2, len(rails) // 404, 1000000, 202))
                self.assertEqual(sound.readframes(999), rails)
        self.run_here("channel", "in.cf32", "two.wav", *RATE, "--num-rx", 2)
        self.assert_reads("two.wav", np.stack([self.x, self.x], axis=1))


class WavMetadata(WavCase):
    START = struct.pack("<8H", 2025, 6, 2, 17, 8, 30, 15, 250)
    STOP = struct.pack("<8H", 2025, 6, 2, 17, 8, 30, 15, 254)  # 202 samples later
    AUXI = START + STOP + struct.pack("<I", 145825000)

    def convert(self, *names):
        """From each name to the next. Returns the last one's metadata or bytes."""
        for old, new in zip(names, names[1:]):
            self.run_here("channel", old, new)
        content = Path(names[-1]).read_bytes()
        return json.loads(content) if names[-1].endswith("meta") else content

    def test_each_recorder_s_frequency_and_time_are_kept(self):
        xml = ('<?xml version="1.0"?><SDR-XML-Root><Definition RadioCenterFreq="10489500000" '
               'UTCSeconds="1750149015"/></SDR-XML-Root>').encode("utf-16")
        data = chunk(b"data", self.data)
        for tag, frequency, time in [
                (chunk(b"auxi", self.AUXI + b"next file"), 145825000, "08:30:15.25"),
                (chunk(b"auxi", xml), 10489500000, "08:30:15"),
                (chunk(b"auxi", bytes(32) + struct.pack("<I", 7)), 7, None),
                (chunk(b"rcvr", struct.pack("<4I", 999, 1, 1750149015, 0)), 999, "08:30:15")]:
            capture = {"core:sample_start": 0, "core:frequency": frequency,
                       **({"core:datetime": f"2025-06-17T{time}Z"} if time else {})}
            for content in (riff(fmt(), tag, data), riff(fmt(), data, tag)):
                Path("a.wav").write_bytes(content)
                self.assertIn(tag, self.convert("a.wav", "b.wav"))
                for names in [("b.wav",), (self.pipe_of(content),), ("c.sigmf-meta", "d.wav")]:
                    written = self.convert(*names, "c.sigmf-meta")
                    self.assertEqual(written["captures"], [capture])
                self.assert_reads("d.wav", self.x)

    def test_sigmf_gives_a_wav_file_its_chunks(self):
        Path("a.sigmf-data").write_bytes(self.data)
        texts = {"core:description": "\u00b5", "core:author": "ab"}
        Path("a.sigmf-meta").write_text(json.dumps({
            "global": {"core:datatype": "ci16_le", "core:sample_rate": 48000, **texts},
            "captures": [{"core:sample_start": 48, "core:frequency": 145.825e6,
                          "core:datetime": "2025-06-17T10:30:15.251000000+02:00"}]}))
        self.assertIn(chunk(b"auxi", self.AUXI + bytes(128)), self.convert("a", "b.wav"))
        with wave.open("b.wav") as sound:
            self.assertEqual(sound.readframes(999), self.data)
        self.assertLessEqual(texts.items(),
                             self.convert("b.wav", "c.sigmf-meta")["global"].items())


class Npy(Case):
    def test_arrays(self):
        two = self.x.reshape(-1, 2)
        for array, expected in [(self.x, self.x), (self.x.astype(">c8"), self.x),
                                (self.x[np.newaxis], self.x), (two, two), (two.T, two),
                                (two.T.copy(), two), (np.asfortranarray(two), two)]:
            with self.subTest(shape=array.shape, strides=array.strides):
                np.save("in.npy", array)
                self.assert_reads("in.npy", expected, *RATE)
        np.save("in.npy", self.steps.astype("i1").reshape(-1, 2))
        self.assert_reads("in.npy", self.x, *RATE, "--format", "ci8")

    def test_what_is_unclear_is_refused(self):
        for pattern, array in [("add --format cf64", np.ones(200)),
                               ("must be complex", np.array(["a"])),
                               ("must be complex", np.ones((2, 100))),
                               ("which axis", np.ones((4, 8), complex)),
                               ("no samples", np.ones(0, complex))]:
            np.save("in.npy", array)
            self.assert_fails_here(pattern, "channel", "in.npy", "out.cf32", *RATE)
        np.save("in.npy", self.x)
        for pattern, size in [("truncated", -16), ("damaged", 30)]:
            Path("cut.npy").write_bytes(Path("in.npy").read_bytes()[:size])
            self.assert_fails_here(pattern, "channel", "cut.npy", "out.cf32", *RATE)

    def test_outputs(self):
        self.run_here("channel", "in.cf32", "out.npy", *RATE, "--num-rx", 3)
        np.testing.assert_array_equal(np.load("out.npy"), np.stack([self.x] * 3, axis=1))


class Names(Case):
    def test_an_output_is_what_its_name_says_or_is_refused(self):
        for name, rails in [("a.cf64", self.x), ("a.SC32", np.int32(self.steps << 24)),
                            ("a.s8", np.int8(self.steps)), ("a.iq", np.complex64(self.x))]:
            self.run_here("channel", "in.cf32", name, *RATE)
            self.assertEqual(Path(name).read_bytes(), rails.tobytes())
        for name in ("a.mat", "a.CSV", "a.cf32.gz", "a.sigmf", "a.sc12", "a.h5"):
            self.assert_fails_here("cannot be written", "channel", "in.cf32", name, *RATE)
        Path("in.csv").write_text("0.5,0.5\n")
        self.assert_fails_here("cannot be read", "channel", "in.csv", "a.cf32", *RATE,
                               "--format", "cf32")

    def test_other_containers_are_not_taken_for_raw_samples(self):
        raw, tar, head = Path("in.cf32").read_bytes(), io.BytesIO(), bytes(range(28))
        with tarfile.open(fileobj=tar, mode="w") as archive:
            archive.add("in.cf32")
        for name, content in [
                ("gzip", gzip.compress(raw)), ("bzip2", bz2.compress(raw)),
                ("tar", tar.getvalue()), ("pickle", pickle.dumps(self.x)),
                ("pcap", struct.pack("<IHH", 0xA1B2C3D4, 2, 4) + raw),
                ("SDRangel", head + struct.pack("<I", zlib.crc32(head)) + raw),
                ("text", b"I,Q\r\n" + 99 * b"0.5,-1\r\n")]:
            Path("a.cf32").write_bytes(content)
            self.assert_fails_here(f"of type {name}", "channel", "a.cf32", "b.cf32", *RATE)
        for value in b" 0A":
            Path("a.ci8").write_bytes(bytes([value]) * 600)
            self.assert_reads("a.ci8", np.full(300, (1 + 1j) * value / 128), *RATE)


if __name__ == "__main__":
    qa.main()
