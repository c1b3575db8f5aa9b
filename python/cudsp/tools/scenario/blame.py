# SPDX-License-Identifier: GPL-3.0-or-later
"""Finds the place in a scenario file that the emulator has refused."""

from typing import Any, List

from gnuradio import cudsp

from .model import Scenario


def blame(scenario: Scenario, refusal: ValueError) -> None:
    """Tries the parts one by one, and raises the first failure with its line and owner."""
    def attempt(links: List[Any], sample_rate: float, **settings: Any) -> None:
        cudsp.fading_channel(links, sample_rate, device="cpu", **settings)

    if not scenario.origins:  # it came from flags
        return
    if address := scenario.origins.get(str(refusal).rpartition(": ")[0]):
        address.fail(f"{address.key}: {refusal}")
    for number, way in enumerate(scenario.links):
        with scenario.origins[f"link {way.name}"].blamed():
            attempt([way.link], scenario.rate_of(number))
    for number, radio in enumerate(scenario.radios):
        if radio.num_rx:
            with scenario.origins[f"radio {radio.name}"].blamed():
                attempt([way.link for way in scenario.links if way.receiver == number]
                        or [cudsp.fixed_link([1])], radio.sample_rate, **radio.settings)
