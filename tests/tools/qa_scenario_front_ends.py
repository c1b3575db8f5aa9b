# SPDX-License-Identifier: GPL-3.0-or-later
"""Radios with rates, carriers, oscillators and levels of their own."""

import json
from pathlib import Path

import numpy as np

import qa_support as qa
from qa_support.radios import ScenarioCase, TwoWayRadio, free_address

COUNT = 60013


def decibels(samples):
    return 10 * np.log10(np.mean(abs(samples)**2) + 1e-30)


class FrontEnds(ScenarioCase):
    def write(self, sender, receiver, link={}, radios={}, **more):
        Path("s.yaml").write_text(json.dumps({
            "version": 1, "sample_rate": 1e6, "links": [{"from": "a", "to": "b", **link}],
            "radios": {"a": sender, "b": receiver, **radios}, **more}))

    def heard(self, x, sender, receiver, link={}, **more):
        x.astype(np.complex64).tofile("in.cf32")
        self.write({"tx": "in.cf32", **sender}, {"rx": "out.cf32", **receiver}, link, **more)
        self.run_here("channel", "--scenario", "s.yaml")
        return np.fromfile("out.cf32", np.complex64)

    def test_a_tone_in_the_shared_band_arrives_whole_and_one_outside_does_not(self):
        for sent_rate, rate, offset, ppm in [
                (23.04e6, 5.76e6, 0, 0), (5.76e6, 23.04e6, 0, 0), (30.72e6, 23.04e6, 10e6, 2),
                (23.04e6, 23.04e6, -20e6, 0), (1.92e6, 25e6, 3.3e6, -1),
                (61.44e6, 1.92e6, 7e6, 0)]:
            shift = offset + (2e9 + offset) * ppm * 1e-6
            low = max(2 * shift - sent_rate, -rate) / 2
            high = min(2 * shift + sent_rate, rate) / 2
            slope, delay = 0.05 * min(sent_rate, rate), 48 / min(sent_rate, rate)
            outside = [one for one in (low - 1, high + 1, low - 3 * slope, high + 0.6 * rate)
                       if abs(one - shift) < sent_rate / 2]
            for hertz in (low + slope, (low + high) / 2, high - slope, *outside):
                with self.subTest(sent_rate=sent_rate, rate=rate, hertz=hertz):
                    n = np.arange(int(20011 * sent_rate / max(sent_rate, rate)))
                    y = self.heard(np.exp(2j * np.pi * (hertz - shift) / sent_rate * n),
                                   {"sample_rate": sent_rate, "carrier_hz": 2e9 + offset,
                                    "oscillator_ppm": ppm}, {"carrier_hz": 2e9},
                                   sample_rate=rate)
                    self.assertEqual(len(y), -(-len(n) * rate // sent_rate))
                    times = np.arange(len(y)) / rate
                    wanted = np.exp(2j * np.pi * ((hertz - shift) * (times - delay)
                                                  + shift * times)) * (hertz not in outside)
                    self.assertLess(decibels((y - wanted)[times > 2 * delay]), -70)

    def test_carriers_far_apart_share_nothing(self):
        self.assertFalse(self.heard(self.rng.normal(size=999), {"carrier_hz": "2.001 GHz"},
                                    {"carrier_hz": "2G"}).any())

    def test_an_oscillator_shifts_both_directions_on_their_own_carriers(self):
        np.ones(COUNT, np.complex64).tofile("in.cf32")
        self.write({"tx": "in.cf32", "rx": "a.cf32", "tx_carrier_hz": 2e9,
                    "rx_carrier_hz": 1e9},
                   {"tx": "in.cf32", "rx": "b.cf32", "tx_carrier_hz": 1e9, "rx_carrier_hz": 2e9,
                    "oscillator_ppm": "1.5 ppm"})
        self.run_here("channel", "--scenario", "s.yaml")
        for name, hertz in (("a", 1500), ("b", -3000)):
            self.assert_close(np.fromfile(f"{name}.cf32", np.complex64),
                              np.exp(2e-6j * np.pi * hertz * np.arange(COUNT)))

    def test_absolute_levels_give_the_link_budget(self):
        for rate, scale in [(1e6, {"rx_full_scale_dbm": "-40 dBm"}), (3e6, {})]:
            y = self.heard(np.full(3 * COUNT, 0.1), {"tx_power_dbm": 23, "tx_level_db": -20},
                           {"sample_rate": rate, "noise_figure_db": 7, **scale},
                           {"gain_db": -120},
                           events=[{"at": 2e-6 * COUNT, "link": "a-b", "gain_db": -110}])
            for part, loss_db in zip(np.array_split(y, 3)[::2], (120, 110)):
                part = part[999:]
                self.assertAlmostEqual(decibels(part.mean()) - decibels(part - part.mean()),
                                       23 - loss_db - (-173.98 + 10 * np.log10(rate) + 7),
                                       delta=0.1)
                if scale:
                    self.assertAlmostEqual(decibels(part.mean()), 23 - loss_db + 40, delta=0.1)

    def test_noise_in_decibels_ramps_straight_in_decibels(self):
        y = self.heard(np.zeros(400_000), {}, {"signal_db": "-12 dBFS", "snr_db": 38}, events=[
            {"at": 0.1, "radio": "b", "noise_db": -10, "over": 0.2},
            {"at": 0.35, "link": "a-b", "snr_db": 3, "signal_db": -20}])
        wanted = np.interp(np.arange(400_000), [1e5, 3e5, 349_999, 350_000],
                           [-50, -10, -10, -23])
        for part in np.split(y / 10**(wanted / 20), 16):
            self.assertAlmostEqual(decibels(part), 0, delta=0.12)

    def test_a_file_loops(self):
        x = self.rng.normal(size=1009).astype(np.complex64)
        np.testing.assert_array_equal(self.heard(x, {"loop": True}, {}, duration=0.3),
                                      np.resize(x, 300_000))

    def test_radios_in_lock_step_at_three_rates_and_a_looping_neighbour_keep_going(self):
        np.ones(101, np.complex64).tofile("in.cf32")
        rates = {"base": 3.072e6, "slow": 1.92e6, "fast": 5e6}
        ends = {name: {"tx": free_address(), "rx": free_address()} for name in rates}
        with self.scenario(
                {**{name: {**ends[name], "sample_rate": rates[name], "carrier_hz": 1e9}
                    for name in rates},
                 "next": {"tx": "in.cf32", "loop": True, "carrier_hz": 1.002e9}},
                [{"from": "base", "to": "slow"}, {"from": "base", "to": "fast"},
                 {"from": "next", "to": "fast"}]):
            radios = [TwoWayRadio(**ends[name], unit=0, block=block)
                      for name, block in zip(rates, (3072, 7, 4999))]
            qa.wait_until(lambda: min(one.count for one in radios) > 3000)
            qa.wait_until(lambda: radios[2].count > 20000)
            heard = [one.kill() for one in radios][2][999:]
        self.assertLess(decibels(heard[1:] - heard[:-1] * np.exp(2j * np.pi * 2 / 5)), -60)
        self.assertAlmostEqual(decibels(heard), 0, delta=0.01)

    def test_what_cannot_work_is_refused_with_the_cause(self):
        np.ones(9, np.complex64).tofile("in.cf32")
        file, heard, server = {"tx": "in.cf32"}, {"rx": "b.cf32"}, {"rfsim_server": "[::1]:9"}
        for pattern, sender, receiver in [
                ("ratio of whole numbers", {**file, "sample_rate": 1000001}, heard),
                ("carrier_hz is 3500", {**file, "carrier_hz": 3500}, heard),
                ("but not both", {**file, "carrier_hz": 1e9, "tx_carrier_hz": 1e9}, heard),
                ("needs the radio's carrier_hz", {**file, "oscillator_ppm": 1}, heard),
                ("both tx_power_dbm and tx_level_db", {**file, "tx_power_dbm": 0}, heard),
                ("only one of its ends", file, {**heard, "noise_figure_db": 5}),
                ("needs signal_db", file, {**heard, "snr_db": 5}),
                ("both set the noise", file, {**heard, "noise_db": 5, "noise_power": 1}),
                ("noise_db needs a receiver", {**file, "noise_db": 5}, heard),
                ("add duration", {**file, "loop": True}, heard),
                ("loop needs regular files", {"tx": free_address(), "loop": True}, heard),
                ("HOST:PORT", server, heard),
                ("HOST:PORT", {"rfsim_server": "tcp://127.0.0.1:9"}, heard),
                ("tx does not go with rfsim_server", {**file, **server}, heard),
                ("needs rfsim_layout", file, {"rfsim_client": "127.0.0.1:9"}),
                ("choices are A, B", file, {"rfsim_client": "127.0.0.1:9", "rfsim_layout": 2}),
                ("also used", {"rfsim_server": "localhost:9"},
                 {"rfsim_client": "127.0.0.1:9"})]:
            with self.subTest(pattern):
                self.write(sender, receiver)
                self.assert_fails_here(pattern, "channel", "--scenario", "s.yaml", "--check")
        self.write({**file, "carrier_hz": 1e9}, heard,
                   radios={"c": {**file, "carrier_hz": 2e9}},
                   links=[{"from": name, "to": "b"} for name in "ac"])
        self.assert_fails_here("radio b needs a carrier", "channel", "--scenario", "s.yaml")


if __name__ == "__main__":
    qa.main()
