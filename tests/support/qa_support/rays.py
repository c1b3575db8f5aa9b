# SPDX-License-Identifier: GPL-3.0-or-later
"""Antennas and rays in float64, straight from TR 38.901."""

import numpy as np


def unit_vectors(zenith_deg, azimuth_deg):
    """The direction, and those in which its angles grow, each as [ray][3]."""
    t, p = np.broadcast_arrays(np.radians(zenith_deg), np.radians(azimuth_deg))
    return [np.stack(one, -1) for one in (
        [np.sin(t) * np.cos(p), np.sin(t) * np.sin(p), np.cos(t)],
        [np.cos(t) * np.cos(p), np.cos(t) * np.sin(p), -np.sin(t)],
        [-np.sin(p), np.cos(p), 0 * p])]


def rotation(orientation_deg):
    (ca, cb, cg), (sa, sb, sg) = (f(np.radians(orientation_deg)) for f in (np.cos, np.sin))
    return (np.array([[ca, -sa, 0], [sa, ca, 0], [0, 0, 1]])
            @ [[cb, 0, sb], [0, 1, 0], [-sb, 0, cb]] @ [[1, 0, 0], [0, cg, -sg], [0, sg, cg]])


def response(array, zenith_deg, azimuth_deg, pattern="isotropic", orientation_deg=(0, 0, 0)):
    """[ray][port][polarisation]."""
    q = rotation(orientation_deg)
    u, *axes = unit_vectors(zenith_deg, azimuth_deg)
    x, y, z = (u @ q).T
    zenith, azimuth = np.degrees(np.arccos(z)), np.degrees(np.arctan2(y, x))
    _, down, around = unit_vectors(zenith, azimuth)
    gain_db = 8 - np.minimum(30, 12 * ((zenith - 90) / 65) ** 2 + 12 * (azimuth / 65) ** 2)
    slants = np.radians(array.slants_deg)[:, None]
    field = (np.cos(slants) * down[:, None] + np.sin(slants) * around[:, None]) @ q.T
    steering = np.exp(2j * np.pi * u @ q @ array.positions.T)
    return np.einsum("k,kpx,ckx,kp->kpc", 10 ** (gain_db * (pattern == "38.901") / 20), field,
                     axes, steering)


def path_gains(rays, transmit, receive, times):
    """The paths' delays, and gains[time][path][t][r], from response() at each end."""
    delays = np.unique(rays["delays"])
    each = np.einsum("kra,kad,ktd->ktr", receive, rays["gains"], transmit)
    return delays, np.einsum("nk,pk,ktr->nptr",
                             np.exp(2j * np.pi * np.outer(times, rays["dopplers_hz"])),
                             delays[:, None] == rays["delays"], each, optimize=True)
