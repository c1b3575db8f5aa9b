# SPDX-License-Identifier: GPL-3.0-or-later
"""Replayed paths in float64, straight from the manual's formulas, and records to replay."""

import numpy as np

LIGHT = 299792458


def hermite(w, rise, first_slope, last_slope):
    return ((3 * w**2 - 2 * w**3) * rise + (w**3 - 2 * w**2 + w) * first_slope
            + (w**3 - w**2) * last_slope)


def derived_dopplers(times, delays, path_ids, carrier_hz):
    dopplers = np.zeros(delays.shape)
    for one in np.unique(path_ids[delays >= 0]):
        rows, columns = np.nonzero((path_ids == one) & (delays >= 0))
        for run in np.split(np.arange(len(rows)), np.flatnonzero(np.diff(rows) > 1) + 1):
            if len(run) > 1:
                dopplers[rows[run], columns[run]] = -carrier_hz * np.gradient(
                    delays[rows[run], columns[run]], times[rows[run]])
    return dopplers


def paths_at(time, times, delays, gains, path_ids, dopplers_hz=None, carrier_hz=0, period=None):
    """The delays, and gains[path][t][r]."""
    given = dopplers_hz is not None
    nu = dopplers_hz if given else derived_dopplers(times, delays, path_ids, carrier_hz)
    time = (times[0] + (time - times[0]) % period if period
            else np.clip(time, times[0], times[-1]))
    is_seam = time > times[-1]
    s = min(np.searchsorted(times, time, "right"), len(times) - 1 + is_seam) - 1
    length = (times[0] + period if is_seam else times[s + 1]) - times[s]
    w, found = (time - times[s]) / length, []
    early, late = ({one: (delays[row, c], gains[row, c], nu[row, c])
                    for c, one in enumerate(path_ids[row]) if delays[row, c] >= 0}
                   for row in (s, (s + 1) % len(times)))
    for one in set() if is_seam else early.keys() & late.keys():
        (tau0, g0, nu0), (tau1, g1, nu1) = early[one], late[one]
        foretold = length * (nu0 + nu1) / 2
        turns = -carrier_hz * (tau1 - tau0) if carrier_hz else foretold
        if given and abs(turns - foretold) > 0.5:
            continue
        psi = hermite(w, turns, length * nu0, length * nu1)
        found.append((tau0 - psi / carrier_hz if carrier_hz else tau0 + w * (tau1 - tau0),
                      ((1 - w) * g0 + w * g1 * np.exp(-2j * np.pi * turns))
                      * np.exp(2j * np.pi * psi)))
        del early[one], late[one]
    for alone, share, since in ((early, 1 - w, w * length), (late, w, (w - 1) * length)):
        found += [(tau - (doppler * since / carrier_hz if carrier_hz else 0),
                   share * g * np.exp(2j * np.pi * doppler * since))
                  for tau, g, doppler in alone.values()]
    return (np.maximum([one[0] for one in found], 0),
            np.reshape([one[1] for one in found], (-1, *gains.shape[2:])))


def response(delays, gains, frequencies):
    """[frequency][t][r], with frequencies in cycles for each unit of the delays."""
    turns = np.outer(frequencies, np.nan_to_num(delays))
    return np.tensordot(np.exp(-2j * np.pi * turns), gains, 1)


def drive(rng, times, paths=7, antennas=(2, 3), speed=30, carrier_hz=2e9, spread_m=300):
    """A receiver that passes mirror images of a transmitter, each seen for a while."""
    images = rng.uniform(-spread_m, spread_m, (paths, 3))
    along = speed * times[:, None] - images[:, 0]
    metres = np.sqrt(along**2 + np.sum(images[:, 1:] ** 2, axis=1))
    is_seen = np.cumsum(rng.random(metres.shape) < 0.2, axis=0) % 2 == 0
    sizes = rng.normal(size=(paths, *antennas, 2)) @ [1, 1j]
    strength = rng.uniform(0.8, 1,
                           metres.shape) * np.exp(-2j * np.pi * carrier_hz * metres / LIGHT)
    return {"times": times, "delays": np.where(is_seen, metres / LIGHT, np.nan),
            "gains": np.where(is_seen, strength, np.nan)[..., None, None] * sizes,
            "dopplers_hz": np.where(is_seen, -carrier_hz * speed * along / metres / LIGHT,
                                    np.inf),
            "path_ids": np.tile(np.arange(paths), (len(times), 1)), "carrier_hz": carrier_hz}


def shuffled(rng, record):
    columns = np.argsort(rng.random(record["delays"].shape))
    rows = np.arange(len(columns))[:, None]
    return {name: values[rows, columns] if np.ndim(values) > 1 else values
            for name, values in record.items()}


def without(record, *names):
    return {name: values for name, values in record.items() if name not in names}
