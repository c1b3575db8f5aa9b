# SPDX-License-Identifier: GPL-3.0-or-later
"""A radio's rate, carriers, oscillator and levels, and what they mean for a link."""

import math
from fractions import Fraction
from typing import Dict, NamedTuple, Optional

from .text import Node

NOISE_KEYS = ("noise_power", "noise_db", "snr_db", "noise_figure_db")
TX_KEYS = ("tx_carrier_hz", "tx_power_dbm", "tx_level_db")
RX_KEYS = ("rx_carrier_hz", "signal_db", "rx_full_scale_dbm", *NOISE_KEYS)
KEYS = ("carrier_hz", "oscillator_ppm", *TX_KEYS, *RX_KEYS)
MOST_RATE_FACTOR = 4096

_THERMAL_DBM_PER_HZ = 10 * math.log10(1.380649e-23 * 290 / 1e-3)
_USUAL_NOISE_DB = -60  # 33 steps of int16, and room for a signal 50 dB above it


class FrontEnd(NamedTuple):
    tx_carrier_hz: Optional[float] = None
    rx_carrier_hz: Optional[float] = None
    oscillator_ppm: float = 0
    tx_full_scale_dbm: Optional[float] = None  # what a power of 1 on one antenna stands for
    rx_full_scale_dbm: Optional[float] = None
    signal_db: Optional[float] = None  # the level that an SNR refers to
    noise_power: Optional[float] = None
    tx_level_db: float = 0


class Coupling(NamedTuple):
    """What two front ends add to a link between them."""

    carrier_offset_hz: float  # the sender's nominal carrier less the receiver's
    oscillator_offset_hz: float
    level_db: float


def rate_ratio(rate: float, other: float) -> Fraction:
    ratio = Fraction(rate / other).limit_denominator(MOST_RATE_FACTOR)
    if ratio.numerator > MOST_RATE_FACTOR or abs(ratio * other / rate - 1) > 1e-12:
        raise ValueError(f"the sample rates {rate:.10g} and {other:.10g} must be in a ratio of "
                         f"whole numbers up to {MOST_RATE_FACTOR}")
    return ratio


def _bounded(keys: Dict[str, Node], key: str, least: float, most: float) -> Optional[float]:
    if key not in keys:
        return None
    if not least <= (value := keys[key].real()) <= most:
        keys[key].fail(f"{key} is {value:g}; it must be from {least:g} to {most:g}")
    return value


def _decibels(keys: Dict[str, Node], key: str) -> Optional[float]:
    return _bounded(keys, key, -300, 300)


def _carrier(keys: Dict[str, Node], key: str) -> Optional[float]:
    if key in keys and "carrier_hz" in keys:
        keys[key].fail("give carrier_hz, or tx_carrier_hz and rx_carrier_hz, but not both")
    # Less than 300 kHz would be gigahertz or megahertz with no unit.
    return _bounded(keys, key if key in keys else "carrier_hz", 3e5, 1e12)


def noise_db_of(keys: Dict[str, Node], signal_db: Optional[float]) -> Optional[float]:
    """From noise_db or snr_db, among a radio's keys or an event's."""
    if len(given := [key for key in NOISE_KEYS if key in keys]) > 1:
        keys[given[1]].fail(f"{given[0]} and {given[1]} both set the noise; give one")
    if (snr_db := _decibels(keys, "snr_db")) is None:
        return _decibels(keys, "noise_db")
    signal_db = _decibels(keys, "signal_db") if "signal_db" in keys else signal_db
    if signal_db is None:
        keys["snr_db"].fail("snr_db needs signal_db: the signal's level at the receiver, in dB "
                            "of full scale")
    return signal_db - snr_db


def read(keys: Dict[str, Node], sample_rate: float, num_tx: int) -> FrontEnd:
    carriers = _carrier(keys, "tx_carrier_hz"), _carrier(keys, "rx_carrier_hz")
    if (ppm := _bounded(keys, "oscillator_ppm", -1000, 1000)) and not any(carriers):
        keys["oscillator_ppm"].fail("oscillator_ppm needs the radio's carrier_hz")

    power_dbm, level_db = _decibels(keys, "tx_power_dbm"), _decibels(keys, "tx_level_db")
    tx_full_scale = None
    if power_dbm is not None and level_db is not None:
        tx_full_scale = power_dbm - 10 * math.log10(num_tx) - level_db
    elif half := keys.get("tx_power_dbm") or keys.get("tx_level_db"):
        half.fail("give both tx_power_dbm and tx_level_db: the radio's power, and the mean "
                  "level of its samples at that power, in dB of full scale")

    rx_full_scale, noise_db = _decibels(keys, "rx_full_scale_dbm"), noise_db_of(keys, None)
    if (figure_db := _bounded(keys, "noise_figure_db", 0, 100)) is not None:
        noise_dbm = _THERMAL_DBM_PER_HZ + 10 * math.log10(sample_rate) + figure_db
        rx_full_scale = noise_dbm - _USUAL_NOISE_DB if rx_full_scale is None else rx_full_scale
        noise_db = noise_dbm - rx_full_scale
    return FrontEnd(*carriers, ppm or 0, tx_full_scale, rx_full_scale,
                    _decibels(keys, "signal_db"),
                    None if noise_db is None else 10**(noise_db / 10), level_db or 0)


def couple(sender: FrontEnd, receiver: FrontEnd) -> Coupling:
    """An end with no carrier is on the other's."""
    sent = sender.tx_carrier_hz or receiver.rx_carrier_hz or 0
    heard = receiver.rx_carrier_hz or sent
    if (sender.tx_full_scale_dbm is None) != (receiver.rx_full_scale_dbm is None):
        raise ValueError("only one of its ends has absolute levels; the sender needs "
                         "tx_power_dbm, and the receiver noise_figure_db or rx_full_scale_dbm")
    return Coupling(sent - heard,
                    1e-6 * (sent * sender.oscillator_ppm - heard * receiver.oscillator_ppm),
                    (sender.tx_full_scale_dbm or 0) - (receiver.rx_full_scale_dbm or 0))
