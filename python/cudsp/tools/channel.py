# SPDX-License-Identifier: GPL-3.0-or-later
"""cudsp-channel: applies a radio channel to recordings or live streams."""

import argparse
import math
import sys
import time

from gnuradio import cudsp, gr

from .channel_ends import Inputs, Outputs
from .channel_options import is_parallel, make_link, make_parser
from .command import from_db, run_flowgraph, run_tool
from .recording import measure_power
from .staging import Staging


def report(text: str) -> None:
    print(text, file=sys.stderr, flush=True)  # the output may be /dev/stdout


def signal_power(options: argparse.Namespace, inputs: Inputs, num_rx: int) -> float:
    """The mean power that reaches one receive antenna, before --gain."""
    if options.signal_power is not None:
        if options.signal_power <= 0:
            raise ValueError(f"--signal-power is {options.signal_power:g}; it must be above 0")
        total = options.signal_power * inputs.antennas
    elif inputs.live or inputs.length is None:
        raise ValueError("a live stream's power cannot be measured in advance; add "
                         "--signal-power to --snr, or use --noise-power")
    else:
        total = measure_power(inputs.recordings, inputs.length)
    if total == 0:
        raise ValueError("the input is all zeros, so --snr means nothing; use --noise-power")
    return total / num_rx if is_parallel(options, inputs.antennas, num_rx) else total


def apply_channel(options: argparse.Namespace) -> None:
    if options.signal_power is not None and options.snr is None:
        raise ValueError("--signal-power needs --snr")
    inputs = Inputs(options)
    with Staging([*inputs.files, *filter(None, [options.profile_file])]) as staging:
        outputs = Outputs(options, inputs, staging)
        link, link_settings = make_link(options, inputs.antennas, outputs.antennas)
        settings = {name: getattr(options, name) for name in (
            "noise_power", "frequency_offset_hz", "phase_noise_std", "linewidth_hz", "seed",
            "start_sample")}
        settings["sample_rate"] = inputs.sample_rate
        channel = cudsp.fading_channel(link, device=options.device, **settings)

        if options.snr is not None:
            snr = from_db(options.snr, "--snr")
            power = signal_power(options, inputs, outputs.antennas)
            channel.set_noise_power(power / snr)
            settings.update(noise_power=power / snr, signal_power=power, snr_db=options.snr)
            report(f"signal power {power:.6g} ({10 * math.log10(power):.2f} dBFS), "
                   f"SNR {options.snr:g} dB, noise power {power / snr:.6g}")
        outputs.describe({**settings, "link": link_settings})

        # A radio that waits for one sample back for each it sent would stall if any were held.
        removed_delay = 0 if inputs.live else channel.latency()
        top = gr.top_block()
        inputs.connect(top, channel, removed_delay)
        outputs.connect(top, channel, removed_delay)
        if inputs.live:
            report(f"running on {channel.device()} with a delay of "
                   f"{channel.latency() + options.delay} samples; Ctrl-C stops")
        started = time.perf_counter()
        run_flowgraph(top, [channel, *inputs.watched, *outputs.watched], outputs.delivered,
                      inputs.length)
        seconds = time.perf_counter() - started

    report(f"{inputs.length} samples, {inputs.antennas}x{outputs.antennas} antennas, on "
           f"{channel.device()} at {(inputs.length or 0) / seconds / 1e6:.1f} MS/s")
    for one in outputs.destinations:
        if one.clipped:
            report(f"warning: {one.clipped} samples of {one.file.path} saturated; lower --gain "
                   "or write cf32")


def main() -> int:
    return run_tool(make_parser(), apply_channel)
