# SPDX-License-Identifier: GPL-3.0-or-later
"""The runs of a stored scenario and path file, whose samples fixtures/links.npz holds."""

import subprocess
from typing import Any, Dict

import numpy as np
from gnuradio import cudsp

import seeded
from qa_support import channels
from qa_support.replay import without
from qa_support.tools import command

LENGTH, RATE = 20011, 1.92e6


def of_scenario() -> Dict[str, Any]:
    """cell.yaml and drive.npz must be in this folder."""
    for number, samples in enumerate(seeded.chirps(3, LENGTH)):
        samples.tofile(f"sent{number}.cf32")
    subprocess.run(command("channel", "--scenario", "cell.yaml"), check=True)
    return {f"scenario_{radio}": np.fromfile(f"{radio}.cf32", np.complex64)[seeded.KEPT]
            for radio in ("enb", "ue", "car", "dish", "train")}


def of_path_file() -> Dict[str, Any]:
    record = cudsp.load_paths("drive.npz")
    records = {"whole": record, "strongest": cudsp.load_paths("drive.npz", 3),
               "repeated": {**record, "period": 0.4},
               "no_ids": without(record, "path_ids"),
               "no_carrier": without(record, "carrier_hz"),
               "no_dopplers": without(record, "dopplers_hz"),
               "delays_alone": without(record, "dopplers_hz", "path_ids")}
    # At this rate the samples last longer than the record.
    return {f"paths_{name}": channels.run(cudsp.fading_channel(cudsp.replay_link(**one), 48e3),
                                          seeded.chirps(1, LENGTH))[0, seeded.KEPT]
            for name, one in records.items()}
