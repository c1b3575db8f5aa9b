# SPDX-License-Identifier: GPL-3.0-or-later
"""cudsp-channel: applies a radio channel to recordings or live streams."""

import argparse
import functools
import math
import sys
import time
from pathlib import Path
from typing import Any, List, Sequence, Tuple

from gnuradio import cudsp, gr

from . import channel_arrays, channel_motion, channel_plot, plotting
from .channel_ends import Inputs, Outputs
from .channel_options import is_parallel, make_link, make_parser
from .command import from_db, report, run_flowgraph, run_tool, uninterrupted
from .recording import measure_power
from .staging import Staging


def signal_power(options: argparse.Namespace, inputs: Inputs, num_rx: int) -> float:
    """The mean power that reaches one receive antenna, before --gain."""
    if options.signal_power is not None:
        if options.signal_power <= 0:
            raise ValueError(f"--signal-power is {options.signal_power:g}; it must be above 0")
        total = options.signal_power * inputs.antennas
    elif not inputs.repeatable or inputs.length is None:
        raise ValueError("the power of a live stream or a pipe cannot be measured in advance; "
                         "add --signal-power to --snr, or use --noise-power")
    else:
        total = measure_power(inputs.recordings, inputs.length)
    if total == 0:
        raise ValueError("the input is all zeros, so --snr means nothing; use --noise-power")
    return total / num_rx if is_parallel(options, inputs.antennas, num_rx) else total


def stream(top: gr.top_block, channels: Sequence[Any], inputs: Inputs, outputs: Outputs,
           staging: Staging) -> int:
    """The length of the outputs. Samples that cannot be read again outlast any failure."""
    try:
        run_flowgraph(top, [*channels, *inputs.sources, *outputs.watched], outputs.delivered,
                      inputs.length if inputs.repeatable or inputs.live else None,
                      drained=() if inputs.repeatable else inputs.sources)
        length = outputs.finish()
        staging.publish()
        return length
    except (KeyboardInterrupt, RuntimeError):
        if not inputs.repeatable and outputs.files and outputs.delivered():
            with uninterrupted():
                length = outputs.delivered() if staging.published else outputs.finish()
                staging.publish(complete=False)
            report(f"kept the {length} samples that came, in "
                   f"{', '.join(str(file.path) for file in outputs.files)}")
        raise


def usual_antennas(options: argparse.Namespace, num_tx: int = 1) -> Tuple[int, int]:
    """What the flags that describe the link imply."""
    return channel_motion.antennas_of(options.record) or (
        math.prod(options.tx_array or [num_tx]), math.prod(options.rx_array or [num_tx]))


def link_files(options: argparse.Namespace) -> List[Path]:
    return [*filter(None, [options.profile_file, options.paths])]


def plot(options: argparse.Namespace, link: Any, sample_rate: float, staging: Staging) -> None:
    rays = (cudsp.cdl_rays(**channel_arrays.rays_arguments(options))
            if channel_arrays.is_cdl(options)
            else options.record and channel_motion.rays_of(options.record))
    figure = plotting.new_figure(*((11, 8) if rays else (15, 4.5)),
                                 spared_by="leave out --plot")
    picture = staging.create(options.plot)
    plotting.check_format(figure, picture)
    channel_plot.draw(figure, link, sample_rate, options.seed, options.start_sample, rays)
    figure.suptitle(repr(link)[1:-1])
    plotting.save(figure, picture)


def plot_only(options: argparse.Namespace) -> None:
    if options.sample_rate is None:
        raise ValueError("--plot with no INPUT needs --sample-rate")
    if options.more_inputs or options.more_outputs:
        raise ValueError("-i and -o need INPUT and OUTPUT")
    options.record = channel_motion.read_record(options)
    num_tx, num_rx = usual_antennas(options)
    link, _ = make_link(options, num_tx, options.num_rx or num_rx)
    with Staging(link_files(options)) as staging:
        plot(options, link, options.sample_rate, staging)
        staging.publish()


def apply_channel(options: argparse.Namespace) -> None:
    if options.signal_power is not None and options.snr is None:
        raise ValueError("--signal-power needs --snr")
    options.record = channel_motion.read_record(options)
    inputs = Inputs(options)
    with Staging([*inputs.files, *link_files(options)]) as staging:
        outputs = Outputs(options, inputs, staging, usual_antennas(options, inputs.antennas)[1])
        link, link_settings = make_link(options, inputs.antennas, outputs.antennas)
        settings = {name: getattr(options, name) for name in (
            "noise_power", "frequency_offset_hz", "phase_noise_std", "linewidth_hz", "seed",
            "start_sample")}
        settings["sample_rate"] = inputs.sample_rate
        make_channel = functools.partial(cudsp.fading_channel, link, device=options.device,
                                         **settings)
        channel = make_channel()
        if options.plot:
            plot(options, link, inputs.sample_rate, staging)

        if options.snr is not None:
            snr = from_db(options.snr, "--snr")
            power = signal_power(options, inputs, outputs.antennas)
            channel.set_noise_power(power / snr)
            settings.update(noise_power=power / snr, signal_power=power, snr_db=options.snr)
            report(f"signal power {power:.6g} ({10 * math.log10(power):.2f} dBFS), "
                   f"SNR {options.snr:g} dB, noise power {power / snr:.6g}")
        outputs.begin({**settings, "link": link_settings})
        channels = [channel]
        if any(one.hides(settings["noise_power"]) for one in outputs.destinations):
            channels.append(make_channel(noise_power=0))  # shows what noise rounding leaves

        # A radio that waits for one sample back for each it sent would stall if any were held.
        removed_delay = 0 if inputs.live else channel.latency()
        top = gr.top_block()
        inputs.connect(top, channels, removed_delay)
        outputs.connect(top, channels, removed_delay)
        if inputs.live:
            report(f"running on {channel.device()} with a delay of "
                   f"{channel.latency() + options.delay} samples; Ctrl-C stops")
        started = time.perf_counter()
        length = stream(top, channels, inputs, outputs, staging)
        seconds = time.perf_counter() - started

    report(f"{length} samples, {inputs.antennas}x{outputs.antennas} antennas, on "
           f"{channel.device()} at {length / seconds / 1e6:.1f} MS/s")
    for one in outputs.destinations:
        one.warn_of_losses()


def main() -> int:
    # With INPUT and OUTPUT optional, argparse would allow no flag between them.
    if not {"-h", "--help"} & set(sys.argv):
        alone = make_parser(has_ends=False)
        options, ends = alone.parse_known_args()
        if options.plot and not ends:
            return run_tool(alone, plot_only)
    return run_tool(make_parser(), apply_channel)
