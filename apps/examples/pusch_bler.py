# SPDX-License-Identifier: GPL-3.0-or-later
"""Draws the block error rate of a 5G uplink: Sionna's PUSCH transmitter and receiver, with a
batch of gr-cudsp's channels between them. It needs Sionna 2, and uses a GPU if there is one.

    pusch_bler.py [SLOTS_FOR_EACH_POINT]
"""

import itertools
import sys
from typing import Any

import cudsp_arrays
import matplotlib.pyplot as plt
import torch
from sionna.phy.nr import PUSCHConfig, PUSCHReceiver, PUSCHTransmitter

PROFILES, SNRS_DB = ("TDLA30-10", "TDLC300-100"), range(0, 15, 2)
ANTENNAS, BATCH = 2, 50
EARLY = 4  # the receiver's FFT starts so many samples early, for the delay filter's precursors


class Uplink:
    """One layer of 16-QAM at a rate of 0.54, on 24 resource blocks of 30 kHz."""

    def __init__(self) -> None:
        config = PUSCHConfig()
        config.carrier.subcarrier_spacing, config.carrier.n_size_grid = 30, 24
        config.dmrs.additional_position, config.tb.mcs_index = 1, 14
        self.transmitter = PUSCHTransmitter(config, output_domain="time")
        self.receiver = PUSCHReceiver(self.transmitter, input_domain="time", l_min=-EARLY)
        self.sample_rate = self.transmitter.resource_grid.bandwidth
        self.seeds = itertools.count()

    def lost_blocks(self, channel: Any, snr_db: float) -> int:
        """Of one batch. Each slot meets a channel of its own."""
        x, bits = self.transmitter(BATCH)  # [slot][terminal][antenna][sample], of power 1
        noise_power = 10 ** (-snr_db / 10)
        channel.reset(seed=next(self.seeds))
        channel.set_noise_power(noise_power)
        y = channel(torch.nn.functional.pad(x, (0, channel.latency())))
        decoded = self.receiver(y[..., channel.latency() - EARLY:], noise_power)
        return int((decoded != bits).any(-1).sum())

    def error_rates(self, profile: str, batches: int) -> Any:
        link = cudsp_arrays.tdl_link(profile, num_rx=ANTENNAS, direction="uplink")
        channel = cudsp_arrays.fading_channel(link, self.sample_rate)
        return [sum(self.lost_blocks(channel, snr_db) for _ in range(batches))
                / (batches * BATCH) for snr_db in SNRS_DB]


def main(slots: int) -> None:
    uplink, axes = Uplink(), plt.figure(layout="constrained").add_subplot()
    for profile in PROFILES:
        rates = uplink.error_rates(profile, -(-slots // BATCH))
        print(f"{profile}: " + ", ".join(f"{rate:.3f} at {snr_db} dB"
                                         for rate, snr_db in zip(rates, SNRS_DB)))
        axes.plot(SNRS_DB, rates, "o-", label=profile)
    axes.set_yscale("log", nonpositive="mask")
    axes.set(xlabel="SNR at each antenna (dB)", ylabel="block error rate",
             title=f"PUSCH, MCS 14, 24 resource blocks, 1 x {ANTENNAS} antennas")
    axes.grid(which="both", alpha=0.3)
    axes.legend()
    plt.savefig("pusch_bler.png")
    print("wrote pusch_bler.png")


if __name__ == "__main__":
    with torch.no_grad():
        main(int(sys.argv[1]) if sys.argv[1:] else 500)
