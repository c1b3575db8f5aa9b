# SPDX-License-Identifier: GPL-3.0-or-later
"""satellite_pass and satellite_ephemeris."""

import importlib.util
import tempfile
import unittest
from datetime import datetime, timedelta, timezone
from pathlib import Path

import numpy as np
from gnuradio import cudsp

import qa_support as qa
from qa_support.replay import LIGHT
from qa_support.satellites import GEOSTATIONARY, LOW, MUNICH, START

CARRIER = 2e9


def shifts(motion, times):
    """Of a channel behind the motion, in hertz."""
    channel = cudsp.fading_channel(cudsp.moving_link(cudsp.fixed_link([1]), **motion), 1e6)
    samples = np.rint(1e6 * times).astype(int)
    first, last = (channel.paths(samples + step)[1].ravel() for step in (-4, 4))
    return np.angle(last / first) / (2 * np.pi * 8e-6)


class Passes(qa.TestCase):
    @unittest.skipUnless(importlib.util.find_spec("skyfield"), "needs Skyfield")
    def test_the_channel_agrees_with_skyfield(self):
        from skyfield.api import EarthSatellite, load, wgs84
        from skyfield.framelib import itrs

        # With the leap seconds of 2006, this makes UT1 equal to UTC.
        clock = load.timescale(delta_t=32.184 + 33)
        times = np.sort(np.random.default_rng(0).uniform(1, 599, 200)).round(6)
        for tle, place in (LOW, (*MUNICH, 520)), (GEOSTATIONARY, (-33.4, -70.7, 0)):
            satellite = EarthSatellite(*tle, ts=clock)
            station = wgs84.latlon(*place)
            seen = (satellite - station).at(clock.utc(2006, 6, 26, 20, 41, times))
            *_, distance, _, _, rate = seen.frame_latlon_and_rates(station)
            motion = cudsp.satellite_pass(tle, *place[:2], CARRIER, START, 600, place[2])
            np.testing.assert_allclose(shifts(motion, times), -CARRIER * rate.m_per_s / LIGHT,
                                       atol=1, rtol=0)
            link = cudsp.moving_link(cudsp.fixed_link([1]), **motion)
            delays = cudsp.fading_channel(link, 1e6).paths(np.rint(1e6 * times).astype(int))[0]
            np.testing.assert_allclose((delays.ravel() - 8) * LIGHT / 1e6, distance.m,
                                       atol=0.5, rtol=0)
            fixed = satellite.at(clock.utc(2006, 6, 26, 20, 41)).frame_xyz_and_velocity(itrs)
            position, velocity = cudsp.satellite_ephemeris(tle, START)
            np.testing.assert_allclose(position, fixed[0].m, atol=0.5, rtol=0)
            np.testing.assert_allclose(velocity, fixed[1].m_per_s, atol=1e-3, rtol=0)

    def test_a_low_pass_and_a_geostationary_satellite(self):
        low = cudsp.satellite_pass(LOW, *MUNICH, CARRIER, START, 600)
        self.assertAlmostEqual(low["delays"].min() * LIGHT, 781e3, delta=1e3)
        np.testing.assert_allclose(low["loss_db"],
                                   20 * np.log10(4 * np.pi * CARRIER * low["delays"]))
        np.testing.assert_allclose(low["delay_rates"][1:-1],
                                   np.gradient(low["delays"])[1:-1], atol=0.2 / LIGHT)
        # Only on a turning Earth does it stand still.
        position, velocity = cudsp.satellite_ephemeris(GEOSTATIONARY, START)
        self.assertAlmostEqual(np.linalg.norm(position), 42164e3, delta=5e3)
        self.assertLess(np.linalg.norm(velocity), 2)

    def test_below_the_horizon_nothing_is_heard(self):
        losses = cudsp.satellite_pass(LOW, *MUNICH, CARRIER, START, 900)["loss_db"]
        self.assertLess(losses[:730].max(), 170)
        self.assertEqual(losses[760:].min(), 300)

    def test_every_spelling_gives_the_same(self):
        expected = cudsp.satellite_ephemeris(LOW, START)
        with tempfile.TemporaryDirectory() as folder:
            file = Path(folder, "cbers.tle")
            file.write_bytes(("\ufeffCBERS 2  \r\n" + " \r\n".join(LOW) + "\r\n\r\n").encode())
            for tle, time in [
                    (file, "2006-06-26 20:41"), (str(file), "2006-06-26T22:41:00+02:00"),
                    ("\n".join(LOW), datetime(2006, 6, 26, 20, 41)),
                    (["0 CBERS 2", *LOW],
                     datetime(2006, 6, 26, 19, 41, tzinfo=timezone(timedelta(hours=-1))))]:
                np.testing.assert_array_equal(cudsp.satellite_ephemeris(tle, time), expected)

    def test_each_refusal_names_its_cause(self):
        good = dict(tle=LOW, latitude_deg=MUNICH[0], longitude_deg=MUNICH[1],
                    carrier_hz=CARRIER, start=START, duration=600)
        for cause, changes in [
                ("stale: its epoch is 2006-06-26", {"start": "2007-01-01T00:00Z"}),
                ("stale", {"start": "2006-01-01"}),
                ("line 2 of tle is mistyped", {"tle": [LOW[0], LOW[1].replace("98.", "99.")]}),
                ("mistyped", {"tle": [LOW[0], LOW[1].replace("0000884", "OOOO884")]}),
                ("spaces count", {"tle": [" ".join(line.split()) for line in LOW]}),
                ("two satellites", {"tle": [LOW[0], GEOSTATIONARY[1]]}),
                ("2 element sets", {"tle": [*LOW, *GEOSTATIONARY]}),
                ("two lines", {"tle": LOW[0]}),
                ("next rises at 2006-06-26T20:38", {"start": "2006-06-26T20:00Z"}),
                ("does not rise", {"tle": GEOSTATIONARY, "longitude_deg": 100}),
                ("time in UTC", {"start": "26.6.2006"}),
                ("latitude_deg", {"latitude_deg": 120}),
                ("duration", {"duration": float("nan")}),
                ("step", {"step": 0}),
                ("in hertz", {"carrier_hz": 2})]:
            with self.subTest(cause), self.assertRaisesRegex(ValueError, cause):
                cudsp.satellite_pass(**{**good, **changes})


if __name__ == "__main__":
    qa.main()
