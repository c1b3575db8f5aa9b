# SPDX-License-Identifier: GPL-3.0-or-later
"""cudsp-channel: applies a radio channel to recordings or live streams."""

import argparse
import functools
import math
import sys
import time
from pathlib import Path
from typing import Any, Dict, List, Optional, Tuple

from gnuradio import cudsp, gr
from gnuradio.cudsp.cudsp_python import _recording_sink, _recording_source

from ..common.command import from_db, report, run_flowgraph, run_tool
from ..common.plotting import Picture
from ..common.staging import Staging
from ..ends import default_seed
from ..ends.inputs_outputs import Inputs, Outputs, are_live, count_outputs, keeping_what_came
from ..links import profile_names
from ..recordings.passage import Passage
from ..recordings.recording import make_reader, measure_power
from ..relay.runner import Relay
from ..scenario.model import RECEIVER_SETTINGS, Link, Radio, Scenario
from . import array_flags, link_plot, motion_flags, scenario_mode
from .flags import is_parallel, make_link, make_parser


def signal_power(options: argparse.Namespace, inputs: Inputs) -> float:
    """The mean power of one input antenna."""
    if options.signal_power is not None:
        if options.signal_power <= 0:
            raise ValueError(f"--signal-power is {options.signal_power:g}; it must be above 0")
        return options.signal_power
    if not inputs.repeatable or inputs.length is None:
        raise ValueError("the power of a live stream or a pipe cannot be measured in advance; "
                         "add --signal-power to --snr, or use --noise-power")
    total = measure_power(inputs.recordings, inputs.length)
    if total == 0:
        raise ValueError("the input is all zeros, so --snr means nothing; use --noise-power")
    return total / inputs.antennas


def usual_antennas(options: argparse.Namespace, num_tx: int = 1) -> Tuple[int, int]:
    """What the flags that describe the link imply."""
    return motion_flags.antennas_of(options.record_of_paths) or (
        math.prod(options.tx_array or [num_tx]), math.prod(options.rx_array or [num_tx]))


def link_files(options: argparse.Namespace) -> List[Path]:
    return [*filter(None, [options.profile_file, options.paths, options.tle])]


def plot(options: argparse.Namespace, link: Any, sample_rate: float, staging: Staging) -> None:
    rays = (cudsp.cdl_rays(**array_flags.rays_arguments(options))
            if profile_names.is_cdl(options.profile)
            else motion_flags.rays_of(options.record_of_paths or {}))
    size = (11, 8) if rays else (15, 4.5)
    picture = Picture(staging, options.plot, *size, spared_by="leave out --plot")
    link_plot.draw(picture.figure, link, sample_rate, options.seed, options.start_sample, rays)
    picture.figure.suptitle(repr(link)[1:-1])
    picture.save()


def plot_only(options: argparse.Namespace) -> None:
    if options.sample_rate is None:
        raise ValueError("--plot with no INPUT needs --sample-rate")
    if options.more_inputs or options.more_outputs:
        raise ValueError("-i and -o need INPUT and OUTPUT")
    options.seed = options.seed or 0
    options.record_of_paths = motion_flags.read_record(options)
    num_tx, num_rx = usual_antennas(options)
    link, _ = make_link(options, num_tx, options.num_rx or num_rx)
    with Staging(link_files(options)) as staging:
        plot(options, link, options.sample_rate, staging)


def choose_seed(options: argparse.Namespace, inputs: Inputs) -> int:
    has_noise = options.snr is not None or options.noise_power != 0
    is_random = (has_noise or options.phase_noise_std or options.linewidth_hz or options.profile
                 or options.profile_file and not options.no_fading or options.control)
    if options.seed is not None or not is_random:
        return options.seed or 0
    if options.start_sample:
        raise ValueError("--start-sample needs --seed, the same for every piece of the run")
    seed = default_seed.of_inputs([inputs], has_noise)
    report(f"seed {seed}, worked out from the input")
    return seed


def channel_arguments(options: argparse.Namespace) -> Dict[str, Any]:
    return {name: getattr(options, name)
            for name in (*RECEIVER_SETTINGS, "seed", "start_sample")}


def receiver_settings(options: argparse.Namespace, inputs: Inputs,
                      num_rx: int) -> Dict[str, Any]:
    settings = {**channel_arguments(options), "sample_rate": inputs.sample_rate}
    if options.snr is not None:
        snr = from_db(options.snr, "--snr")
        power = signal_power(options, inputs)
        senders = 1 if is_parallel(options, inputs.antennas, num_rx) else inputs.antennas
        heard = senders * power
        settings.update(noise_power=heard / snr, signal_power=heard, snr_db=options.snr)
        report(f"signal power {power:.6g} ({10 * math.log10(power):.2f} dBFS)"
               + " per antenna" * (inputs.antennas > 1)
               + f", {heard:.6g} from all {senders} together" * (senders > 1)
               + f", SNR {options.snr:g} dB" + " before --gain" * bool(options.gain_db)
               + f", noise power {heard / snr:.6g}")
    return settings


def convert(options: argparse.Namespace, link: Any, settings: Dict[str, Any], inputs: Inputs,
            outputs: Outputs) -> Tuple[int, str, float]:
    """From files to files. Returns how many samples, the device, and the seconds taken."""
    make_channel = functools.partial(
        cudsp.fading_channel, link, device=options.device,
        **{name: one for name, one in settings.items()
           if name not in ("signal_power", "snr_db")})
    channels = [make_channel()]
    if any(one.hides(settings["noise_power"]) for one in outputs.destinations):
        channels.append(make_channel(noise_power=0))  # shows what noise rounding leaves
    latency, device = channels[0].latency(), options.device
    reader = make_reader(inputs.recordings, inputs.most, latency)
    writers = [one.writer for one in outputs.destinations]
    top, source = gr.top_block(), _recording_source(reader, device)
    sinks = [_recording_sink(one, device, skipped=latency, is_compared=len(channels) > 1)
             for one in writers]
    width = link.num_rx // len(sinks)
    for number, channel in enumerate(channels):
        for port in range(link.num_tx):
            top.connect((source, port), (channel, port))
        for port in range(link.num_rx):
            top.connect((channel, port), (sinks[port // width], number * width + port % width))

    def written() -> int:
        return min(int(one.written()) for one in writers)

    started = time.perf_counter()
    run_flowgraph(top, [*channels, source, *sinks, *writers], written,
                  inputs.length if inputs.repeatable else None, readers=[reader],
                  is_live=not inputs.repeatable)
    return written(), channels[0].device(), time.perf_counter() - started


def relay(options: argparse.Namespace, link: Any, settings: Dict[str, Any], inputs: Inputs,
          addresses: List[str], outputs: List[Outputs]) -> Tuple[int, str, float]:
    """As convert(), with radios at one end or both: a scenario that waits for them all."""
    radios = [Radio("input", inputs.sample_rate, link.num_tx, tx=inputs.names * inputs.live,
                    inputs=None if inputs.live else inputs),
              Radio("output", inputs.sample_rate, 0, link.num_rx, rx=addresses,
                    settings=settings)]
    # A radio that waits for one sample back for each it sent would stall if any were held.
    scenario = Scenario(inputs.sample_rate, radios, [Link("link", 0, 1, link)],
                        most_samples=inputs.most if inputs.live else None, waits_for_all=True,
                        removes_latency=not inputs.live)
    running = Relay(scenario, {"output": outputs}, options.device, options.control)
    emulator = running.emulator
    for address in {*addresses} & {*inputs.names}:
        raise ValueError(f"{address} is both an input and an output")
    if inputs.live:
        report(f"running on {emulator.device()} with a delay of "
               f"{emulator.latency(1) + options.delay} samples; Ctrl-C stops")
    started = time.perf_counter()
    running.run()
    return emulator.status()[1]["delivered"], emulator.device(), time.perf_counter() - started


def open_outputs(options: argparse.Namespace, names: List[str], antennas: int, inputs: Inputs,
                 staging: Staging) -> Optional[Outputs]:
    is_live = are_live(names, None if options.record else options.output_format)
    if options.record and (not is_live or are_live(options.record, None)):
        raise ValueError("--record names a file for a live output")
    if options.control and not (is_live or inputs.live):
        raise ValueError("--control needs a live input or output")
    if is_live and not options.record:
        return None
    # In `cudsp-channel A B -o C`, B is an output, but looks like a second input.
    hint = "; a second input needs -i" if options.more_outputs and not is_live else ""
    outputs = Outputs(options.record or names, antennas, options.output_format, staging,
                      inputs.format, inputs.sample_rate, inputs.length, hint)
    if inputs.live and inputs.length is None and outputs.files and not is_live:
        raise ValueError("a live stream has no end; add --count to record it")
    return outputs


def apply_channel(options: argparse.Namespace) -> None:
    if options.signal_power is not None and options.snr is None:
        raise ValueError("--signal-power needs --snr")
    if options.check:
        raise ValueError("--check needs --scenario")
    options.record_of_paths = motion_flags.read_record(options)
    inputs = Inputs([options.input, *options.more_inputs], options.format, options.count,
                    options.sample_rate)
    names = [options.output, *options.more_outputs]
    addresses = names * are_live(names, None)
    num_rx = count_outputs(names, options.num_rx, usual_antennas(options, inputs.antennas)[1],
                           "--num-rx")
    with Staging([*inputs.files, *link_files(options)]) as staging:
        outputs = [*filter(None, [open_outputs(options, names, num_rx, inputs, staging)])]
        options.seed = choose_seed(options, inputs)
        link, link_settings = make_link(options, inputs.antennas, num_rx)
        # A bad value is told before the input is measured.
        trial = cudsp.fading_channel(link, inputs.sample_rate, device="cpu",
                                     **channel_arguments(options))
        if options.plot:
            plot(options, link, inputs.sample_rate, staging)
        settings = receiver_settings(options, inputs, num_rx)
        described = {**settings, "link": link_settings}
        passage = None if inputs.live else Passage(inputs.recordings[0], trial, link, described)
        for one in outputs:
            one.begin(passage, described)

        with keeping_what_came(outputs, staging, bool(addresses) or not inputs.repeatable):
            length, device, seconds = (relay(options, link, settings, inputs, addresses,
                                             outputs)
                                       if addresses or inputs.live
                                       else convert(options, link, settings, inputs,
                                                    outputs[0]))

    report(f"{length} samples, {inputs.antennas}x{num_rx} antennas, on {device} at "
           f"{length / seconds / 1e6:.1f} MS/s")
    if not (addresses or inputs.live):
        motion_flags.report_end(link, (options.start_sample + length) / inputs.sample_rate,
                                options.period)
        motion_flags.warn_of_no_arrival(trial, options.start_sample, length)


def main() -> int:
    # With INPUT and OUTPUT optional, argparse would allow no flag between them.
    if not {"-h", "--help"} & set(sys.argv):
        alone = make_parser(has_ends=False)
        options, ends = alone.parse_known_args()
        if options.scenario:
            return run_tool(scenario_mode.make_parser(), scenario_mode.run_scenario)
        if options.plot and not ends:
            return run_tool(alone, plot_only)
    return run_tool(make_parser(), apply_channel)
