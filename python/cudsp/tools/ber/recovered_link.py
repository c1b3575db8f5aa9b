# SPDX-License-Identifier: GPL-3.0-or-later
"""A PSK link whose receiver finds its own timing and carrier, and the count of its errors."""

import math
from typing import List

import numpy as np
from gnuradio import analog, blocks, cudsp, gr

from ..common.command import run_flowgraph
from . import theory
from .counter import ErrorCounter, Errors
from .psk_receiver import Receiver
from .psk_signal import DVB_S, FILTER_DELAY, constellation, encode, numbers_of

ORDERS = {"bpsk": 2, "qpsk": 4, "8psk": 8}

_PERIOD = 2**17  # in symbols. The first is not counted, so that a loop has time to settle
_BLOCK = 4096
_REACH = 128  # symbols by which the receiver may run ahead or behind
_ONES = np.array([bin(number).count("1") for number in range(8)], np.uint8)


class _Aligner(gr.sync_block):
    """Does the work of a frame's sync word: it undoes the receiver's whole turns and symbols.

    It compares each block with the sent symbols, and counts a slip where either has changed.
    """

    delay = FILTER_DELAY + _REACH

    def __init__(self, sent: np.ndarray, order: int) -> None:
        super().__init__("aligner", [np.complex64], [np.complex64])
        self.set_output_multiple(_BLOCK)
        self._sent, self._order = np.roll(sent, self.delay).astype(np.complex64), order
        self._past = np.zeros(2 * _REACH, np.complex64)
        self._lag, self._turn, self._done = _REACH, 0, 0
        self.slips: List[int] = []  # their places

    def work(self, inputs: List[np.ndarray], outputs: List[np.ndarray]) -> int:
        heard = np.concatenate([self._past, inputs[0]])
        for first in range(0, len(outputs[0]), _BLOCK):
            end = first + _BLOCK
            outputs[0][first:end] = self._aligned(heard[first:end + 2 * _REACH])
            self._done += _BLOCK
        self._past = heard[len(outputs[0]):][:2 * _REACH]
        return len(outputs[0])

    def _aligned(self, heard: np.ndarray) -> np.ndarray:
        sent = self._sent[self._done % _PERIOD:][:_BLOCK]
        lag = self._lag
        match = np.vdot(sent, heard[lag:lag + _BLOCK])
        by_chance = 5 * np.linalg.norm(heard)
        if abs(match) < by_chance:
            matches = np.correlate(heard, sent)
            if np.abs(matches).max() > by_chance:
                lag = int(np.abs(matches).argmax())
                match = matches[lag]
        turn = round(float(np.angle(match)) / (2 * np.pi) * self._order) % self._order
        if (lag, turn) != (self._lag, self._turn):
            self.slips.append(self._done)
        self._lag, self._turn = lag, turn
        return heard[lag:lag + _BLOCK] * np.complex64(np.exp(-2j * np.pi * turn / self._order))


def _wrong_bits(sent: np.ndarray, heard: np.ndarray) -> int:
    difference = sent ^ heard
    return int(_ONES[difference[difference != 0]].sum())


class RecoveredLink:
    def __init__(self, receiver: Receiver, is_coded: bool) -> None:
        self._receiver, self._is_coded = receiver, is_coded
        width = receiver.order.bit_length() - 1
        self._bits_per_symbol = width / 2 if is_coded else width
        self._bits_per_item = 1 if is_coded else width
        bits = np.random.default_rng(0).integers(
            2, size=int(_PERIOD * self._bits_per_symbol), dtype=np.uint8)
        numbers = numbers_of(encode(bits, DVB_S) if is_coded else bits, receiver.order)
        self._pattern = bits if is_coded else numbers
        self._symbols = constellation(receiver.order)[numbers]
        self._samples = receiver.waveform.samples(self._symbols)

        name = {order: name for name, order in ORDERS.items()}[receiver.order].upper()
        self.title = f"{'Coded ' * is_coded}{name} in AWGN, with timing and carrier recovery"
        self.theory_label = "union bound" if is_coded else "theory"
        self.samples_per_bit = receiver.waveform.sps / self._bits_per_symbol

    def theory(self, ebn0: float) -> float:
        return (theory.coded(ebn0) if self._is_coded
                else theory.uncoded(self._receiver.order, ebn0))

    def count_errors(self, ebn0: float, bits: int, seed: int) -> Errors:
        """`ebn0` is a ratio, not in dB."""
        device, level = self._receiver.device, (ebn0 * self._bits_per_symbol) ** -0.5
        if device is None:
            source, add = blocks.vector_source_c(self._samples, True), blocks.add_cc()
            noise = analog.noise_source_c(analog.GR_GAUSSIAN, level, seed % 2**31)
        else:
            source = cudsp.vector_source_c(self._samples, True, device=device)
            add = cudsp.add_cc(device=device)
            noise = cudsp.noise_source_c(analog.GR_GAUSSIAN, level, seed, device)
        aligner = _Aligner(self._symbols, self._receiver.order)
        stages = [source, add, *self._receiver.symbol_stages(), aligner,
                  *(self._receiver.decoder_stages() if self._is_coded
                    else [self._receiver.slicer()])]
        items_per_symbol = self._bits_per_symbol / self._bits_per_item
        items = math.ceil(bits / self._bits_per_item)
        counter = ErrorCounter([np.uint8], self._pattern,
                               int((_PERIOD + aligner.delay) * items_per_symbol), items,
                               _wrong_bits)
        top = gr.top_block()
        top.connect(*stages, counter)
        top.connect(noise, (add, 1))
        run_flowgraph(top, [one for one in (noise, *stages) if hasattr(one, "device")],
                      lambda: self._bits_per_item * max(0, counter.counted),
                      self._bits_per_item * items, "b")
        slips = sum(0 <= place - _PERIOD < items / items_per_symbol for place in aligner.slips)
        return Errors(counter.errors, self._bits_per_item * counter.batch_sizes(), slips)
