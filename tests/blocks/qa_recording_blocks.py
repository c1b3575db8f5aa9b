# SPDX-License-Identifier: GPL-3.0-or-later
"""recording_source and recording_sink. The tools' tests try the many forms of each header."""

import gc
import contextlib
import io
import json
import os
import struct
import subprocess
import sys
import threading
import wave
from pathlib import Path

import numpy as np
from gnuradio import blocks, cudsp, gr
from gnuradio.cudsp.tools.recordings import file_types
from gnuradio.cudsp.tools.recordings.recording import measure_power

import qa_support as qa
from qa_support.radios import never_wake
from qa_support.tools import ToolCase

RAILS = {"cf32_le": "<f4", "cf32_be": ">f4", "cf64_le": "<f8", "cf64_be": ">f8", "ci8": "i1",
         "cu8": "u1", **{f"c{kind}{8 * size}_{name}": f"{order}{kind}{size}" for kind in "iu"
                         for size in (2, 4) for name, order in (("le", "<"), ("be", ">"))}}
TIME, TEXT = (1700000000, 0.25), "2023-11-14T22:13:20.25Z"
RECORDER = """
import os, resource, sys, time
import numpy as np
from gnuradio import blocks, cudsp, gr
name, ending = sys.argv[1:]
top, sink = gr.top_block(), cudsp.recording_sink(name, 1e6, device="cpu")
top.connect(blocks.vector_source_c(np.arange(1000) / 1024, True),
            cudsp.throttle(8, 2e6, device="cpu"), sink)
if ending == "full disk":
    resource.setrlimit(resource.RLIMIT_FSIZE, (1500003, 1500003))
    top.run()
else:
    top.start()
    while sum(one.stat().st_size for one in os.scandir()) < 10**6:
        time.sleep(0.01)
if ending == "crash":
    os.kill(os.getpid(), 9)
"""


def scale_and_zero(rail):
    scale = 1 if rail.kind == "f" else 2.0 ** (8 * rail.itemsize - 1)
    return scale, scale - 0.5 if rail.kind == "u" else 0


def write_sigmf(rails, datatype, channels=1, **more):
    rails.tofile("in.sigmf-data")
    Path("in.sigmf-meta").write_text(json.dumps({"global": {
        "core:datatype": datatype, "core:num_channels": channels, "core:sample_rate": 2e6},
        **more}))


class Case(ToolCase):
    def read(self, source, most=None):
        top = gr.top_block()
        sinks = [qa.Sink(np.complex64) for _ in range(source.num_outputs())]
        for port, sink in enumerate(sinks):
            top.connect((source, port), *([blocks.head(8, most)] if most else []), sink)
        top.run()
        return sinks

    def write(self, sink, rows, tags=()):
        top = gr.top_block()
        for port, row in enumerate(rows):
            top.connect(qa.source(row, tags=tags), (sink, port))
        top.run()
        self.assertEqual(sink.error(), "")


class Source(Case):
    def test_every_type_has_its_scale_and_crosses_the_bus_as_it_is(self):
        for number, (datatype, name) in enumerate(RAILS.items()):
            rail, channels = np.dtype(name), (1, 3, 2)[number % 3]
            count = 2 * 2003 * channels
            rails = (self.rng.standard_normal(count).astype(rail) if rail.kind == "f" else
                     np.frombuffer(self.rng.bytes(count * rail.itemsize), rail))
            write_sigmf(rails, datatype, channels)
            scale, zero = scale_and_zero(rail)
            expected = (rails.astype(float) - zero).view(complex).reshape(-1, channels) / scale
            source = cudsp.recording_source("in.sigmf-meta")
            with self.subTest(datatype):
                for sink, row in zip(self.read(source), expected.T):
                    np.testing.assert_allclose(sink.data().view(np.float32),
                                               row.copy().view(float), 2**-24, 2**-24)
                self.assertEqual(source.stats()["uploaded_bytes"],
                                 rails.nbytes * (source.device() != "cpu"))

    def test_the_power_of_every_type_is_exact_also_at_full_scale(self):
        for datatype, rail in RAILS.items():
            rail = np.dtype(rail)
            scale, zero = scale_and_zero(rail)
            least = np.ceil(zero) - scale
            most = least + 2 * scale - 1
            rails = np.r_[np.repeat([least, least + 255, most], 1031),
                          self.rng.uniform(least, most, 140009)].astype(rail)
            write_sigmf(rails, datatype)
            recordings = file_types.open_recordings(Path("in.sigmf-meta"), None, None)
            np.testing.assert_allclose(measure_power(recordings, len(rails) // 2),
                                       2 * np.mean(((rails.astype(float) - zero) / scale) ** 2),
                                       1e-12 if rail.itemsize < 4 else 1e-7, err_msg=datatype)

    def test_captures_and_annotations_become_tags_in_every_pass(self):
        note = {"core:sample_count": 5, "core:label": "burst", "my:list": [1, "a"]}
        write_sigmf(np.ones(4 * 101, np.int16), "ci16_le", 2, captures=[
            {"core:sample_start": 0, "core:frequency": 9e8, "core:datetime": TEXT},
            {"core:sample_start": 100, "core:frequency": 1e9}],
            annotations=[{"core:sample_start": 7, **note}])
        source = cudsp.recording_source(Path("in"), repeat=True)
        self.assertEqual((source.sample_rate(), source.center_freq(), source.length()),
                         (2e6, 9e8, 101))
        tags = [(0, "rx_freq", 9e8), (0, "rx_rate", 2e6), (0, "rx_time", TIME),
                (7, "annotation", {**note, "rx_rate": 2e6}), (100, "rx_freq", 1e9)]
        for sink in self.read(source, 202):
            self.assertEqual(sink.tags(), [(offset + lap, *rest) for lap in (0, 101)
                                           for offset, *rest in tags])

    def test_rows_of_a_numpy_file_are_antennas(self):
        x = qa.random_samples(self.rng, (3, 1009), np.complex128)
        np.save("in.npy", x)
        np.testing.assert_array_equal(
            [sink.data() for sink in self.read(cudsp.recording_source("in.npy"))],
            x.astype(np.complex64))

    def test_a_pipe_of_many_chunks_goes_on_at_once_and_can_be_stopped(self):
        reader, writer = os.pipe()
        self.addCleanup(os.close, reader)
        self.addCleanup(os.close, writer)
        rails = self.rng.integers(-2**15, 2**15, 600).astype("<i2")
        chunks = [b"data" + struct.pack("<I", 400) + bytes(one) for one in np.split(rails, 3)]
        os.write(writer, b"RIFF\0\0\0\0WAVEfmt "
                 + struct.pack("<IHHIIHH", 16, 1, 2, 8000, 32000, 4, 16) + chunks[0][:8])
        top, sink = gr.top_block(), qa.Sink(np.complex64)
        source = cudsp.recording_source(f"/dev/fd/{reader}")
        never_wake([sink.block])
        top.connect(source, sink)
        for data, count in [(chunks[0][8:15], 1), (chunks[0][15:], 100), (chunks[1], 200),
                            (chunks[2] + b"da", 300)]:
            with qa.running(top):
                self.assertEqual(source.error(), "")
                os.write(writer, data)
                qa.wait_until(lambda: len(sink.data()) == count)
        source.error()  # it may have been stopped within the last header
        np.testing.assert_array_equal(sink.data().view(np.float32), rails / 2**15)

    def test_bad_files_are_named(self):
        np.ones(600, np.int8).tofile("in.bin")
        self.assert_refuses("add the argument format", cudsp.recording_source, "in.bin")
        self.assert_refuses("ends within a sample", cudsp.recording_source, "in.bin", "cf64")
        self.assert_refuses("cannot be repeated", cudsp.recording_source,
                            self.pipe_of(bytes(80)), "ci8", True)
        self.assertRaises(FileNotFoundError, cudsp.recording_source, "absent.cf32")
        shrunk = cudsp.recording_source("in.bin", "ci8")
        os.truncate("in.bin", 201)
        cut = cudsp.recording_source(self.pipe_of(bytes(201)), "ci8")
        for source, cause in [(shrunk, "after 100 of 300"), (cut, "ends within a sample")]:
            self.assertEqual(len(self.read(source)[0].data()), 100)
            self.assertIn(cause, source.error())


class Sink(Case):
    def test_every_type_rounds_and_saturates_and_crosses_the_bus_as_it_is(self):
        for number, (datatype, name) in enumerate(RAILS.items()):
            rail, channels = np.dtype(name), (1, 3, 2)[number % 3]
            x = qa.random_samples(self.rng, (30011, channels), np.complex64) / 2
            x[:3, 0] = np.nan, complex(np.inf, -np.inf), 1 - 1j
            # The CPU rounds a stretch with nothing to clip in another way.
            x[2003:] /= 4
            step = 2.0 ** (1 - 8 * rail.itemsize)
            edges = [sign * (1 - n * step) for sign in (1, -1) for n in (1.2, 0.6, 0.4, -0.6)]
            x[4000::3000, 0] = [*edges, np.nan]
            expected = x.view(np.float32).astype(float)
            if rail.kind != "f":
                scale, zero = scale_and_zero(rail)
                steps = np.nan_to_num(expected, posinf=9, neginf=-9) * scale + zero
                steps = steps.astype(np.float32 if rail.itemsize < 4 else float)
                expected = np.rint(steps).clip(np.iinfo(rail).min, np.iinfo(rail).max)
            sink = cudsp.recording_sink(f"{number}.sigmf-meta", 1e6, datatype, None, channels)
            self.write(sink, x.T)
            with self.subTest(datatype):
                stored = np.fromfile(f"{number}.sigmf-data", rail)
                np.testing.assert_array_equal(stored, expected.ravel())
                self.assertEqual(sink.stats()["downloaded_bytes"],
                                 stored.nbytes * (sink.device() != "cpu"))

    def test_a_resampled_recording_keeps_its_metadata(self):
        about = {"core:author": "\u00c5sa", "core:license": "https://example.org/l",
                 "core:extensions": [{"name": "x", "version": "1.0.0", "optional": True}]}
        np.zeros(9000, np.complex64).tofile("in.sigmf-data")
        Path("in.sigmf-meta").write_text(json.dumps({
            "global": {"core:datatype": "cf32_le", "core:sample_rate": 2.4e6, **about},
            "annotations": [{"core:sample_start": 1000, "core:sample_count": 2400}]}))
        for name in "out.sigmf-meta", "out.wav":
            top = gr.top_block()
            top.connect(cudsp.recording_source("in.sigmf-meta"),
                        cudsp.rational_resampler_ccf(4, 5),
                        cudsp.recording_sink(name, 1.92e6, "ci16"))
            top.run()
        written = json.loads(Path("out.sigmf-meta").read_text())
        self.assertEqual(written["annotations"],
                         [{"core:sample_start": 800, "core:sample_count": 1920}])
        self.assertEqual(written["global"], {
            **about, "core:datatype": "ci16_le", "core:sample_rate": 1.92e6,
            "core:num_channels": 1, "core:version": "1.0.0"})
        self.assertEqual(cudsp.recording_source("out.wav").length(),
                         cudsp.recording_source("out.sigmf-meta").length())

    def test_tags_become_captures_and_annotations(self):
        note = {"core:label": "burst", "core:sample_count": 900}
        tags = [(0, "rx_time", (5, 0.5)), (0, "rx_freq", 9e8), (9, "rx_freq", 9e8),
                (20, "rx_freq", 1e9), (20, "rx_time", TIME), (30, "annotation", "note"),
                (31, "rx_freq", "junk"), (32, "other", 1), (40, "annotation", note),
                (50, "rx_time", TIME)]
        self.write(cudsp.recording_sink("a.sigmf-meta", 1e6, "ci16", None, 2),
                   np.zeros((2, 101), np.complex64), [qa.make_tag(*one) for one in tags])
        self.assertEqual(json.loads(Path("a.sigmf-meta").read_text()), {
            "global": {"core:version": "1.0.0", "core:datatype": "ci16_le",
                       "core:num_channels": 2, "core:sample_rate": 1e6},
            "captures": [{"core:sample_start": 0, "core:frequency": 9e8},
                         *({"core:sample_start": start, "core:frequency": 1e9,
                            "core:datetime": TEXT} for start in (20, 50))],
            "annotations": [
                {"core:sample_start": 30, "core:label": "note"},
                {"core:sample_start": 40, "core:sample_count": 61, "core:label": "burst"}]})

    def test_a_given_centre_frequency_overrules_the_tags(self):
        for later, warnings in (1e8, 0), (2e8, 1):
            tags = [(12, "rx_freq", 1e8), (50, "rx_freq", later), (60, "rx_freq", later)]
            with contextlib.redirect_stderr(io.StringIO()) as printed:
                self.write(cudsp.recording_sink(f"{warnings}.sigmf-meta", 1e6, None, 100.5e6),
                           np.zeros((1, 101), np.complex64),
                           [qa.make_tag(*one) for one in tags])
            self.assertEqual(json.loads(Path(f"{warnings}.sigmf-meta").read_text())["captures"],
                             [{"core:sample_start": 0, "core:frequency": 100.5e6}])
            self.assertEqual(printed.getvalue().count("was retuned"), warnings)

    def test_a_wav_file_gets_the_frequency_and_the_time_of_the_tags(self):
        x = np.arange(101, dtype=np.complex64) / 128
        for frequency in (433.92e6, 10.489e9):
            self.write(cudsp.recording_sink(f"{frequency}.wav", 48000), [x],
                       [qa.make_tag(0, "rx_freq", frequency),
                        qa.make_tag(0, "rx_time", (TIME[0], 0.0))])
            sink, = self.read(cudsp.recording_source(f"{frequency}.wav"))
            np.testing.assert_array_equal(sink.data(), x)
            self.assertEqual(sink.tags(), [(0, "rx_freq", frequency), (0, "rx_rate", 48000),
                                           (0, "rx_time", (TIME[0], 0))])

    def test_the_file_is_complete_at_every_stop_and_an_earlier_one_is_set_aside(self):
        x = (self.rng.integers(-99, 99, 2 * 1009) / 2**15).view(complex).astype(np.complex64)
        Path("a.npy").write_bytes(b"earlier")
        sinks = [cudsp.recording_sink(name, 48000, form, 1e8)
                 for name, form in [("a.npy", None), ("a.wav", "ci16")]]
        self.assertEqual(Path("a.npy").read_bytes(), b"earlier")
        for runs in (1, 2):
            for sink in sinks:
                self.write(sink, [x])
            np.testing.assert_array_equal(np.load("a.npy"), np.tile(x, runs))
            with wave.open("a.wav") as sound:
                self.assertEqual(sound.readframes(10**6),
                                 (x.view(np.float32) * 2**15).astype("<i2").tobytes() * runs)
        self.assertEqual(sorted(os.listdir()), ["a.npy", "a.npy.~1~", "a.wav"])
        self.assertEqual(cudsp.recording_source("a.wav").center_freq(), 1e8)

    def test_a_recording_goes_on_after_unlock_and_has_its_name_only_when_complete(self):
        top, sink = gr.top_block(), cudsp.recording_sink("a.npy", 1e5, "cf64")
        top.connect(blocks.vector_source_c([1j], True), cudsp.throttle(8, 1e5), sink)
        with qa.running(top):
            for _ in range(3):
                top.lock()
                top.unlock()
                qa.wait_until(lambda: not os.path.exists("a.npy"))
        self.assertEqual((os.listdir(), set(np.load("a.npy"))), (["a.npy"], {1j}))
        self.assertEqual(os.path.getsize("a.npy"), 128 + np.load("a.npy").nbytes)
        self.assertNotIn("same device", cudsp.report())

    def test_it_lasts_for_as_long_as_its_flowgraph(self):
        gc.collect()
        qa.wait_until(lambda: threading.active_count() == 1)
        cudsp.recording_sink("unused.sigmf-meta", 1)
        top = gr.top_block()
        top.connect(blocks.vector_source_c([1j]), cudsp.recording_sink("a.cf32", 1))
        gc.collect()
        top.run()
        del top
        gc.collect()
        qa.wait_until(lambda: threading.active_count() == 1)
        self.assertEqual(self.contents(), {"a.cf32": np.complex64(1j).tobytes()})

    def test_a_flowgraph_that_is_dropped_while_it_runs_completes_the_file(self):
        def start(name):
            top, sink = gr.top_block(), cudsp.recording_sink(name, 1e5)
            top.connect(blocks.vector_source_c([1j], True), cudsp.throttle(8, 1e5), sink)
            top.start()
            qa.wait_until(lambda: any(one.stat().st_size > 999
                                      for one in Path().glob(name + "*")))
            return [top]

        start("a.npy").clear()
        self.assertEqual((os.listdir(), set(np.load("a.npy"))), (["a.npy"], {1j}))
        threading.Thread(target=start("b.npy").clear, daemon=True).start()
        qa.wait_until(lambda: os.path.exists("b.npy"))
        self.assertEqual(set(np.load("b.npy")), {1j})

    def test_what_was_written_outlasts_the_program(self):
        for name, ending, status in [("a.wav", "crash", -9), ("b.npy", "full disk", 1),
                                     ("c.sigmf-data", "exit", 0)]:
            done = subprocess.run([sys.executable, "-c", RECORDER, name, ending], text=True,
                                  capture_output=True, timeout=120)
            self.assertEqual(done.returncode, status, done.stderr)
            self.assertEqual("File too large" in done.stderr, ending == "full disk")
            kept, = Path().glob(name + ".*.partial" * (ending == "crash"))
            samples = self.read(cudsp.recording_source(kept))[0].data()
            self.assertGreater(len(samples), 120000)
            np.testing.assert_array_equal(samples, np.arange(len(samples)) % 1000 / 1024)
            for path in Path().iterdir():
                path.unlink()

    def test_bad_arguments_leave_no_file(self):
        for pattern, *arguments in [
                ("sample_rate", "a.cf32", 0), ("sample_rate", "a.cf32", None),
                ("center_freq", "a.cf32", 1, None, np.nan),
                ("num_inputs", "a.npy", 1, None, None, 65), ("cannot be written", "a.mat", 1),
                ("cannot hold 2", "a.cf32", 1, None, None, 2), ("unknown", "a.wav", 1, "ci5"),
                ("device", "a.sigmf-meta", 1, None, None, 1, "abacus")]:
            self.assert_refuses(pattern, cudsp.recording_sink, *arguments)
        self.assertEqual(os.listdir(), [])


if __name__ == "__main__":
    qa.main()
