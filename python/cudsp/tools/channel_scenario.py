# SPDX-License-Identifier: GPL-3.0-or-later
"""cudsp-channel --scenario."""

import argparse
from pathlib import Path
from typing import Any

from . import plotting, scenario_file, scenario_plot
from .channel_ends import Outputs, keeping_what_came
from .command import Parser, report
from .file_types import CF32
from .relay import Relay, make_emulator
from .scenario import Scenario
from .staging import Staging


def add_flags(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument_group("a lab").add_argument
    add("--scenario", type=Path, metavar="YAML", help="radios, links and events, in place of "
        "INPUT, OUTPUT and all flags but --check, --control, --plot and --device")
    add("--check", action="store_true",
        help="prints the scenario, and with --plot draws it, without running it")
    add("--control", metavar="ADDRESS",
        help="answers requests for the status, and takes events, at this ZeroMQ address")


def make_parser() -> Parser:
    parser = Parser("cudsp-channel", "Runs a scenario.")
    add_flags(parser)
    parser.add_argument("--plot", type=Path)
    parser.add_device()
    return parser


def _print(scenario: Scenario, emulator: Any) -> None:
    rate = scenario.sample_rate
    print(f"{rate / 1e6:.10g} MS/s"
          + (f", for {scenario.most_samples / rate:g} s" if scenario.most_samples else ""))
    for number, radio in enumerate(scenario.radios):
        sent = radio.tx or list(map(str, radio.inputs.files if radio.inputs else []))
        files = [name for names in radio.written for name in names]
        parts = {"tx": sent, "rx": radio.rx, "writes": files,
                 **{key: [f"{value:g}"] for key,
                    value in radio.settings.items() if key != "seed"},
                 "latency": [f"{emulator.latency(number)} samples"] * bool(radio.num_rx)}
        print(f"radio {radio.name}: " + "; ".join(f"{key} {', '.join(values)}"
                                                  for key, values in parts.items() if values))
    for way in scenario.links:
        print(f"link {way.name}: {scenario.radios[way.sender].name} to "
              f"{scenario.radios[way.hearer].name}, {repr(way.link)[1:-1]}")
    for event in sorted(scenario.events, key=lambda one: one.sample or 0):
        print(f"at {(event.sample or 0) / rate:.10g} s, sample {event.sample}: " + "; ".join({
            scenario.owner_of(one)
            + (" taps" if one.setting == "taps" else f" {one.setting} {one.value:g}")
            + (f" over {one.ramp_samples / rate:g} s" if one.ramp_samples else ""): None
            for one in event.changes}))


def _plot(path: Path, scenario: Scenario, emulator: Any) -> None:
    with Staging(scenario.files) as staging:
        figure = plotting.new_figure(11, 5.5, spared_by="leave out --plot")
        picture = staging.create(path)
        scenario_plot.draw(figure, scenario, emulator)
        plotting.save(figure, picture)


def _run(scenario: Scenario, options: argparse.Namespace) -> None:
    with Staging(scenario.files) as staging:
        outputs = {radio.name: [Outputs(names, radio.num_rx, radio.output_format, staging, CF32,
                                        scenario.sample_rate, scenario.most_samples)
                                for names in radio.written] for radio in scenario.radios}
        for number, radio in enumerate(scenario.radios):
            links = {way.name: repr(way.link)[1:-1] for way in scenario.links
                     if way.hearer == number}
            for one in outputs[radio.name]:
                one.begin(None, {"sample_rate": scenario.sample_rate, **radio.settings,
                                 "scenario": options.scenario.name, "radio": radio.name,
                                 "links": links})
        relay = Relay(scenario, outputs, options.device, options.control)
        report(f"running on {relay.emulator.device()}; Ctrl-C stops")
        written = [one for each in outputs.values() for one in each]
        with keeping_what_came(written, staging, is_precious=True):
            relay.run()
    for one in written:
        one.warn_of_losses()


def run_scenario(options: argparse.Namespace) -> None:
    scenario = scenario_file.read(options.scenario)
    if options.check or options.plot:
        trial = make_emulator(scenario, "cpu", has_sockets=False)
        if options.plot:
            _plot(options.plot, scenario, trial)
        if options.check:
            return _print(scenario, trial)
    _run(scenario, options)
