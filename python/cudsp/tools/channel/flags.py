# SPDX-License-Identifier: GPL-3.0-or-later
"""The command line of cudsp-channel, and the channel that it describes."""

import argparse
import re
from pathlib import Path
from typing import Any, Dict, Tuple

from gnuradio import cudsp

from .. import profiles
from ..common.command import Parser, count, number, report, whole_number
from ..links import builder, functions, profile_names
from ..profiles.cells import SECONDS
from ..recordings import sample_format
from . import array_flags, motion_flags, scenario_mode

_EXAMPLES = """examples:
  cudsp-channel in.cf32 out.cf32 --sample-rate 30.72M --profile TDLC300-100 --snr 20
  cudsp-channel in.sigmf-meta out.sigmf-meta --profile-file paths.csv --doppler 50
  cudsp-channel tcp://127.0.0.1:2000 tcp://127.0.0.1:2100 --sample-rate 11.52M --profile EPA5
  cudsp-channel --scenario cell.yaml --control tcp://127.0.0.1:5555
  cudsp-channel --plot link.png --sample-rate 30.72M --profile CDL-C --delay-spread 300n
  cudsp-channel in.cf32 out.cf32 --sample-rate 30.72M --paths drive.npz --gain 70
  cudsp-channel in.cf32 out.cf32 --sample-rate 7.68M --altitude 600k --carrier 2G --gain 160

Numbers may end in an SI prefix: 30.72M, 300n."""

# Flags that only a profile has, by their argument names in tdl_link() and custom_link().
_FADING_FLAGS = {"doppler_hz": "--doppler", "delay_spread": "--delay-spread",
                 "correlation": "--correlation", "direction": "--direction",
                 "k_overall_db": "--k-overall"}


def _sets_doppler(profile: str) -> bool:
    """Whether a valid name is more than one of profiles(), as EVA70 is."""
    name, *plain = (re.sub("[-_ ]", "", one).lower() for one in (profile, *cudsp.profiles()))
    return name not in plain


def make_parser(has_ends: bool = True) -> Parser:
    parser = Parser("cudsp-channel", "Applies a radio channel to recordings or live streams.",
                    _EXAMPLES)
    if has_ends:
        parser.add_argument("input", metavar="INPUT", help="a raw, SigMF, WAV or NumPy file, "
                            "or the tcp:// address of a ZeroMQ transmitter to request "
                            "samples from")
        parser.add_argument("output", metavar="OUTPUT", help="a raw, SigMF, WAV or NumPy "
                            "file, or the tcp:// address at which to answer a receiver's "
                            "requests")
    parser.add_argument("--plot", type=Path, metavar="FILE",
                        help="draws the link; INPUT and OUTPUT may then be left out")
    parser.add_device()

    add = parser.add_argument_group("samples").add_argument
    add("-i", "--input", dest="more_inputs", action="append", default=[], metavar="INPUT",
        help="the input of another transmit antenna; may be repeated")
    add("-o", "--output", dest="more_outputs", action="append", default=[], metavar="OUTPUT",
        help="the output of another receive antenna; may be repeated")
    add("--num-rx", type=count, metavar="N",
        help="receive antennas in a SigMF, WAV or NumPy output (default: as many as there are "
        "transmit antennas)")
    add("--sample-rate", type=number, metavar="HZ", help="needed unless the input gives it")
    add("--format", metavar="TYPE",
        help=f"the sample type of raw inputs: {sample_format.NAMES} (default: by extension)")
    add("--output-format", metavar="TYPE",
        help="the outputs' sample type (default: by extension, else the input's)")
    add("--record", action="append", default=[], metavar="FILE",
        help="records what a live output sends: one file, or one for each antenna")
    add("--count", type=count, metavar="N", help="stop after this many samples per antenna")

    paths = parser.add_argument_group("paths (with no profile, the signal passes unchanged)")
    source = paths.add_mutually_exclusive_group()
    source.add_argument("--profile", type=profile_names.or_none, metavar="NAME",
                        help=", ".join([*cudsp.profiles(), "CDL-A to CDL-E",
                                        "or AWGN for none"]))
    source.add_argument("--profile-file", type=Path, metavar="CSV",
                        help="your own paths, in columns such as delay_ns and power_db")
    add = paths.add_argument
    add("--delay-unit", choices=SECONDS, help="needed if the file's header has no unit")
    add("--k-factor", type=number, metavar="DB", help="makes the file's first path Rician")
    add("--k-overall", dest="k_overall_db", type=number, metavar="DB",
        help="the power of a profile's line of sight over that of all else")
    add("--no-fading", action="store_true", help="gives the file's paths constant amplitudes")
    add("--doppler", dest="doppler_hz", type=number, metavar="HZ",
        help="the maximum Doppler shift (default: from the profile's name, else 0)")
    add("--delay-spread", type=number, metavar="SECONDS",
        help="for TDL-A to TDL-E, NTN-TDL-A to -D, CDL, and files of normalised delays")
    add("--correlation", metavar="LEVEL", help="low (default), medium, medium-a or high")
    add("--direction", metavar="WAY",
        help="downlink (default) or uplink, for --correlation and CDL")
    add("--delay", type=whole_number, default=0, metavar="SAMPLES", help="added to every path")
    add("--gain", dest="gain_db", type=number, default=0.0, metavar="DB",
        help="applies to the signal, not to the noise")

    array_flags.add_flags(parser)
    motion_flags.add_flags(parser, source)

    receiver = parser.add_argument_group("receiver")
    noise = receiver.add_mutually_exclusive_group()
    noise.add_argument("--snr", type=number, metavar="DB",
                       help="the input's mean power over the noise power, in the whole band")
    noise.add_argument("--noise-power", type=number, default=0.0, metavar="POWER",
                       help="mean |w|^2, with full scale at 1")
    add = receiver.add_argument
    add("--signal-power", type=number, metavar="POWER",
        help="mean |x|^2 of an input antenna for --snr, in place of measuring it")
    add("--frequency-offset", dest="frequency_offset_hz", type=number, default=0.0,
        metavar="HZ")
    add("--phase-noise", dest="phase_noise_std", type=number, default=0.0, metavar="RADIANS",
        help="standard deviation of white phase noise")
    add("--linewidth", dest="linewidth_hz", type=number, default=0.0, metavar="HZ",
        help="the linewidth of Wiener phase noise")
    add("--seed", type=whole_number,
        help="the same seed gives the same channel (default: worked out from the input)")
    add("--start-sample", type=whole_number, default=0, metavar="N",
        help="where the input's first sample lies in a longer run; needs --seed")
    scenario_mode.add_flags(parser)
    return parser


def make_link(options: argparse.Namespace, num_tx: int,
              num_rx: int) -> Tuple[Any, Dict[str, Any]]:
    """The link, and a record of its arguments."""
    link, arguments = _make_paths(options, num_tx, num_rx)
    if motion_flags.has_pass(options):
        link, arguments["pass"] = motion_flags.behind_pass(options, link)
    return link, arguments


def _make_paths(options: argparse.Namespace, num_tx: int,
                num_rx: int) -> Tuple[Any, Dict[str, Any]]:
    fading = {name: getattr(options, name) for name in _FADING_FLAGS
              if getattr(options, name) is not None}
    common = {"delay": options.delay, "gain_db": options.gain_db}
    antennas = {"num_tx": num_tx, "num_rx": num_rx}

    array_flags.check_flags(options)
    if options.k_overall_db is not None and options.profile is None:
        raise ValueError("--k-overall needs --profile; for a --profile-file, use --k-factor")
    if options.profile_file:
        profile = profiles.read(options.profile_file, options.delay_unit,
                                fading.pop("delay_spread", None), options.k_factor,
                                not options.no_fading, options.doppler_hz)
        values = {**profile.arguments(), **fading, **common}
        link = builder.make_link(values, num_tx, num_rx)
        report(f"{options.profile_file}: {profile.summary()}")
        return link, {**values, **antennas}
    if options.delay_unit or options.k_factor is not None or options.no_fading:
        raise ValueError("--delay-unit, --k-factor and --no-fading need --profile-file")
    if profile_names.is_cdl(options.profile):
        return array_flags.make_cdl(options, num_tx, num_rx)
    if options.profile is not None:
        values = {"profile": options.profile, **fading, **common}
        link = builder.make_link(values, num_tx, num_rx)
        # tdl_link() refuses any other Doppler, but takes 0 for its default.
        if options.doppler_hz == 0 and _sets_doppler(options.profile):
            raise ValueError(f"--doppler is 0, but the name {options.profile} sets the "
                             "Doppler; leave out one of them")
        return link, {**values, **antennas}
    for name in fading:
        raise ValueError(f"{_FADING_FLAGS[name]} needs --profile or --profile-file")
    if options.paths:
        return motion_flags.make_replay(options, num_tx, num_rx)
    return builder.make_link(common, num_tx, num_rx), {**antennas, **common}


def is_parallel(options: argparse.Namespace, num_tx: int, num_rx: int) -> bool:
    """Whether each receive antenna hears only its own transmit antenna, not all of them."""
    has_paths = options.profile or options.profile_file or options.paths
    return not has_paths and functions.is_parallel(num_tx, num_rx)
