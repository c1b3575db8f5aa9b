# SPDX-License-Identifier: GPL-3.0-or-later
"""Compiles each example with grcc and runs it briefly, with no display."""

import json
import os
import re
import runpy
import sys
import wave
from importlib.util import find_spec
from pathlib import Path
from unittest import mock

import numpy as np
from gnuradio import cudsp, gr

import qa_support as qa
from qa_support import grc, packets
from qa_support.radios import RadioCase, never_wake
from qa_support.tools import SOURCE

os.environ.update(QT_QPA_PLATFORM="offscreen", GRC_BLOCKS_PATH=str(SOURCE / "grc"))
EXAMPLES = SOURCE / "apps/examples"


class Examples(RadioCase):
    def compile(self, name):
        self.call(["grcc", EXAMPLES / f"{name}.grc"], env={**os.environ, "HOME": os.getcwd()})
        return runpy.run_path(f"{name}.py")[name]

    def run_with_display(self, name, items=500, **sliders):
        if not find_spec("gnuradio.qtgui"):
            self.skipTest("needs gr-qtgui")
        application = grc.application()
        top = self.compile(name)()
        ours = [part for block in vars(top).values()
                if hasattr(block, "error") and hasattr(block, "to_basic_block")
                for part in getattr(block, "spectrometers", [block])]
        self.assertTrue(ours)

        def all_have_made(counts):
            application.processEvents()
            return all(block.nitems_written(0) > count for block, count in zip(ours, counts))

        with qa.running(top):
            top.show()
            qa.wait_until(lambda: all_have_made([0] * len(ours)))
            for slider, value in sliders.items():
                getattr(top, f"set_{slider}")(value)
            counts = [block.nitems_written(0) + items for block in ours]
            qa.wait_until(lambda: all_have_made(counts))
        self.assertEqual([block.error() for block in ours], [""] * len(ours))
        return top

    def test_every_example_has_a_test(self):
        for path in EXAMPLES.glob("*.grc"):
            self.assertIn(f"test_{path.stem}", dir(self))

    def test_upsampler_spectrum(self):
        top = self.run_with_display("upsampler_spectrum", roll_off=1.0)
        self.assertEqual(len(top.upsampler.taps()), 1024)
        self.assertAlmostEqual(max(top.upsampler.taps()), 4 / np.pi, 2)

    def test_mimo_fading(self):
        top = self.run_with_display("mimo_fading", doppler=70, snr=10)
        self.assertEqual((top.channel.doppler_hz(), top.channel.noise_power()), (70, 0.2))

    def test_waterfall_smoother(self):
        top = self.run_with_display("waterfall_smoother", rows=16)
        self.assertEqual((top.over_time.length(), top.over_time.scale()), (16, 1 / 16))

    def test_eight_fm_stations(self):
        time, tones = np.arange(500000) / 10e6, 400 + 200 * np.arange(8)
        band = sum(np.exp(2j * np.pi * (k - 3.5) * 1e6 * time
                          + 30e3j / tone * np.sin(2 * np.pi * tone * time))
                   for k, tone in enumerate(tones))
        (4000 * band.view(float)).astype(np.int16).tofile("fm.sc16")
        top = self.compile("eight_fm_stations")()
        top.run()
        for k, tone in enumerate(tones):
            with wave.open(f"station{k}.wav") as file:
                audio = np.frombuffer(file.readframes(2000), np.int16)[1000:] / 32767
            level = np.abs(np.fft.fft(audio)[tone // 40]) / 500
            self.assertAlmostEqual(level, 0.4 / np.hypot(1, 2 * np.pi * tone * 75e-6), 2)
        stats = [block.stats() for block in vars(top).values() if hasattr(block, "stats")]
        self.assertEqual([sum(one[f"{way}loaded_bytes"] for one in stats)
                          for way in ("up", "down")],
                         [4 * len(time) * qa.ON_CARD, 8 * 4 * 2000 * qa.ON_CARD])

    def test_recording_to_audio(self):
        time = np.arange(200000) / 2e6
        x = 0.5 * np.exp(2j * np.pi * 3e5 * time + 30j * np.sin(2 * np.pi * 1e3 * time))
        top = gr.top_block()
        top.connect(qa.source(np.complex64(x)),
                    cudsp.recording_sink("fm.sigmf-meta", 2e6, "ci16", 1e8))
        top.run()
        self.call([sys.executable, EXAMPLES / "recording_to_audio.py", "fm.sigmf-meta",
                   "100.3e6", "fm.wav"])
        with wave.open("fm.wav") as file:
            audio = np.frombuffer(file.readframes(4400), np.int16)[2000:] / 32767
        self.assertAlmostEqual(np.abs(np.fft.fft(audio)[50]) / 1200,
                               0.4 / np.hypot(1, 2 * np.pi * 1e3 * 75e-6), 2)

    def test_fm_scanner(self):
        time = np.arange(400_000) / 1e6
        x = (0.3 * np.exp(2j * np.pi * 25e3 * time + 2j * np.sin(2 * np.pi * 1e3 * time))
             + 0.1 * np.exp(-2j * np.pi * 3e5 * time + 4j * np.sin(2 * np.pi * 500 * time))
             * np.clip(20 * (time - 0.2), 0, 1))
        top = gr.top_block()
        top.connect(qa.source(np.complex64(x)),
                    cudsp.recording_sink("band.sigmf-meta", 1e6, "ci16", 1.5e8))
        top.run()
        self.call([sys.executable, EXAMPLES / "fm_scanner.py", "band.sigmf-meta", "heard",
                   "--squelch=-30"])
        self.assertEqual(sorted(os.listdir("heard")), ["149700000.wav", "150025000.wav"])
        for name, seconds, tone in ("149700000", 0.185, 500), ("150025000", 0.4, 1000):
            with wave.open(f"heard/{name}.wav") as file:
                audio = np.frombuffer(file.readframes(9999), np.int16)
            self.assertAlmostEqual(len(audio) / 12_500, seconds, delta=0.015)
            self.assertEqual(np.argmax(np.abs(np.fft.rfft(audio[500:1750]))) * 10, tone)

    def test_tdd_beamformer(self):
        printed = self.call([sys.executable, EXAMPLES / "tdd_beamformer.py"])
        slow, _, fast = np.array(re.findall(r"(-?[\d.]+) dB", printed), float).reshape(3, 2)
        self.assertAlmostEqual(slow[0], 10 * np.log10(32), delta=1.5)
        self.assertAlmostEqual(slow[1], slow[0], delta=1)
        self.assertLess(fast[1], fast[0] - 5)
        self.assertTrue(os.path.getsize("tdd_beamformer.png"))

    def test_tdl_autoencoder(self):
        if not find_spec("torch"):
            self.skipTest("needs PyTorch")
        printed = self.call([sys.executable, EXAMPLES / "tdl_autoencoder.py"])
        tones, learnt = np.array(re.findall(r"([\d.]+) at", printed), float).reshape(2, 3)
        self.assertLess(tones[2], 0.03)
        self.assertLess(learnt[2], 0.8 * tones[2])

    def test_pusch_bler(self):
        if not find_spec("sionna") or not find_spec("sionna.phy"):
            self.skipTest("needs Sionna 2")
        printed = self.call([sys.executable, EXAMPLES / "pusch_bler.py", "50"])
        rates = np.array(re.findall(r"([\d.]+) at", printed), float).reshape(2, -1)
        self.assertTrue((rates[:, 0] > 0.8).all() and (rates[:, -1] < 0.1).all(), printed)

    def test_satellite_pass(self):
        printed = self.call([sys.executable, EXAMPLES / "satellite_pass.py"])
        self.assertRegex(printed, r"509 s, from \+45.[2-6] kHz to -45.[2-6] kHz")

    def test_traced_drive(self):
        if not find_spec("sionna"):
            self.skipTest("needs sionna-rt")
        printed = self.call([sys.executable, EXAMPLES / "traced_drive.py"])
        self.assertIn("-88.8 dB after 1 s", printed)

    def test_wideband_monitor(self):
        top = self.run_with_display("wideband_monitor", 5, center=868)
        self.assertEqual(top.spectrum.spectrometers[0].averages(), 244)

    def test_difi_recorder(self):
        if not find_spec("gnuradio.qtgui"):
            self.skipTest("needs gr-qtgui")
        grc.application()
        top = self.compile("difi_recorder")(port=0, samp_rate=1e4)
        rows = packets.random_integers(self.rng, (60, 360), 12)
        sent = [packets.context(12, 1e4, 1.3e9), *packets.stream(rows, 12, 1e4)]
        del sent[8]
        rows[7] = 0
        with qa.running(top):
            packets.send(top.digitiser.port(), sent)
            qa.wait_until(lambda: top.spectrum.spectrometers[0].nitems_written(0))
            qa.wait_until(lambda: any(one.stat().st_size == 2 * rows.size
                                      for one in Path().rglob("*")))
        stored = np.fromfile("difi.sigmf-data", np.int16)
        np.testing.assert_array_equal(stored, 16 * rows.ravel())
        meta = json.loads(Path("difi.sigmf-meta").read_text())
        self.assertEqual(meta["captures"][0]["core:frequency"], 1.3e9)
        gap, = meta["annotations"]
        self.assertEqual((gap["core:sample_start"], gap["core:sample_count"]), (7 * 360, 360))

    def test_psk_receiver(self):
        if not find_spec("gnuradio.qtgui"):
            self.skipTest("needs gr-qtgui")
        grc.application()
        with mock.patch.object(sys, "path", [os.getcwd(), *sys.path]):  # for its Python blocks
            receiver = self.compile("psk_receiver")
        pattern = runpy.run_path(str(EXAMPLES / "make_psk_recording.py"))["prbs15"]()
        straight_is_better = set()
        for phase in np.pi / 2 * np.arange(2):
            self.call([sys.executable, EXAMPLES / "make_psk_recording.py", "--symbols",
                       "200000",
                       "--phase", str(phase)])
            top = receiver()
            top.run()
            bits = np.unpackbits(np.fromfile("downlink.bin", np.uint8))[100:]
            start = np.tile(pattern, 2).astype("B").tobytes().index(bits[:32].tobytes())
            wrong = np.count_nonzero(bits != np.resize(np.roll(pattern, -start), len(bits)))
            self.assertTrue(len(bits) > 199000 and wrong < 20, wrong)
            self.assertRegex(top.pattern.summary(), r"^\d\d? in 199\d+ bits$")
            self.assertAlmostEqual(top.better.error_rate(), 0.048, delta=0.005)
            straight_is_better.add(top.straight.error_rate() < top.turned.error_rate())
            os.remove("downlink.sigmf-meta"), os.remove("downlink.sigmf-data")
        self.assertEqual(straight_is_better, {True, False})

    def test_range_doppler_radar(self):
        top = self.compile("range_doppler_radar")()
        top.run()
        maps = np.fromfile("detections.u8", np.uint8).reshape(4, 512, 128)
        targets = np.array([[100 + 63, 64 + 20], [300 + 63, 64 - 35]])
        self.assertTrue(maps[:, targets[:, 0], targets[:, 1]].all())
        distances = np.abs(np.argwhere(maps.any(0))[:, None] - targets).max(2).min(1)
        self.assertLessEqual(distances.max(), 1)
        stats = [block.stats() for block in vars(top).values() if hasattr(block, "stats")]
        self.assertEqual([sum(one[f"{way}loaded_bytes"] for one in stats)
                          for way in ("up", "down")], [0, maps.size * qa.ON_CARD])

    def test_zeromq_two_terminals(self):
        names = ("base", "near", "far")
        senders = {f"{name}_tx": self.transmitter() for name in names}
        receivers = {f"{name}_rx": self.receiver() for name in names}
        addresses = {name: address for name, (_, address) in {**senders, **receivers}.items()}
        top = self.compile("zeromq_two_terminals")(**addresses)
        never_wake(one for one in vars(top).values() if hasattr(one, "device"))
        with qa.running(top):
            for _ in range(23):
                for radio, _ in senders.values():
                    self.send(radio, qa.random_samples(self.rng, 3840, np.complex64))
                for radio, _ in receivers.values():
                    heard = self.receive(radio, 3840)
                    self.assertEqual(len(heard), 3840)
                    self.assertTrue(1e-3 < np.mean(np.abs(heard) ** 2) < 10)


if __name__ == "__main__":
    qa.main()
