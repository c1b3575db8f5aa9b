# SPDX-License-Identifier: GPL-3.0-or-later
"""Follows sample rates through a flowgraph. Each element of a vector counts as a sample."""

import ast
import re
from collections import Counter, deque
from typing import Deque, Dict, Iterable, NamedTuple, Optional, Set, Tuple

from .expressions import Scope, parse
from .library import STOCK, TWINS
from .streams import Port, Streams, is_display, is_radio

_PREFIXES = ((1e9, "G"), (1e6, "M"), (1e3, "k"))
_RATE_FIELDS = ("samp_rate", "sample_rate", "samplerate", "srate", "samples_per_second",
                "quad_rate")

# Samples on each output for one on each input, as a product of a block's fields. Other twins
# have interp / decim of those fields that they have.
_RATIOS = {
    **dict.fromkeys(("blocks_deinterleave", "blocks_stream_to_streams",
                     "blocks_vector_to_streams"), "1 / num_streams"),
    **dict.fromkeys(("blocks_interleave", "blocks_streams_to_stream",
                     "blocks_streams_to_vector"), "num_streams"),
    **dict.fromkeys(("blocks_max_xx", "blocks_argmax_xx"), "1 / vlen"),
    **dict.fromkeys(("digital_symbol_sync_xx", "digital_pfb_clock_sync_xxx"), "osps / sps"),
    **dict.fromkeys(("blocks_interleaved_short_to_complex",
                     "blocks_interleaved_char_to_complex"), "1 / 2"),
    **dict.fromkeys(("blocks_complex_to_interleaved_short",
                     "blocks_complex_to_interleaved_char"), "2"),
    **dict.fromkeys(("analog_wfm_rcv", "analog_wfm_rcv_pll"), "1 / audio_decimation"),
    **dict.fromkeys(("analog_wfm_tx", "analog_nbfm_tx"), "quad_rate / audio_rate"),
    **dict.fromkeys(("analog_am_demod_cf", "analog_fm_demod_cf"), "1 / audio_decim"),
    "analog_nbfm_rx": "audio_rate / quad_rate",
    "blocks_keep_m_in_n": "m / n",
    "blocks_keep_one_in_n": "1 / n",
    "blocks_pack_k_bits_bb": "1 / k",
    "blocks_unpack_k_bits_bb": "k",
    "cudsp_display_tap": "frame / sample_rate / update_time",
    "digital_chunks_to_symbols_xx": "dimension",
    "digital_clock_recovery_mm_xx": "1 / omega",
    "logpwrfft_x": "fft_size * frame_rate / sample_rate",
    "mmse_interpolator_xx": "1 / interp_ratio",
    "mmse_resampler_xx": "1 / resamp_ratio",
    "pfb_arb_resampler_xxx": "rrate",
    "pfb_channelizer_ccf": "osr / nchans",
    "pfb_channelizer_hier_ccf": "1 / nchans",
    "pfb_interpolator_ccf": "interp",
    "pfb_synthesizer_ccf": "numchans"}
# Twins whose rate depends on a setting that can change, or on a table.
_UNEVEN = ("blocks_selector", "blocks_vector_map")


class Rate(NamedTuple):
    value: float
    factors: Tuple[Tuple[str, int], ...] = ()  # expressions and their powers
    is_sure: bool = True

    def times(self, other: "Rate", power: int = 1) -> "Rate":
        powers = Counter(dict(self.factors))
        powers.update({text: own * power for text, own in other.factors})
        return Rate(min(max(self.value * other.value ** power, 1e-30), 1e30),
                    tuple(one for one in powers.items() if one[1]),
                    self.is_sure and other.is_sure)

    def expression(self) -> str:
        """In the flowgraph's variables, so that it follows them while it runs."""
        above = [text for text, power in self.factors for _ in range(power)]
        below = [text for text, power in self.factors for _ in range(-power)]
        return " / ".join([" * ".join(above) or "1", *below])


def quantity(text: str, variables: Scope) -> Rate:
    """Of a field. One whose value is not known counts as 1, and is not sure."""
    value = variables.positive(text)
    if value is None:
        return Rate(1, is_sure=False)
    tree = parse(text)
    is_atom = isinstance(tree, (ast.Name, ast.Constant, ast.Call))
    source = ast.unparse(tree) if is_atom else f"({ast.unparse(tree)})"
    return Rate(value, () if source in ("1", "1.0") else ((source, 1),))


def with_prefix(rate: float) -> str:
    scale, prefix = next((one for one in _PREFIXES if rate >= one[0]), (1, ""))
    return f"{rate / scale:.4g} {prefix}S/s"


class Rates:
    def __init__(self, streams: Streams) -> None:
        self._streams = streams
        self.of: Dict[Port, Rate] = {}
        # The blocks that a radio, a sound card or a throttle holds to their rates. All others
        # may run as fast as they can.
        self.paced: Set[str] = set()
        self.stated: Set[str] = set()  # those for which the file gives a rate at all
        for part in streams.parts(streams.blocks):
            names = sorted(part, key=lambda name: (is_display(streams.blocks[name]),
                                                   bool(streams.inputs[name]), name))
            stated = {name: rate for name in names if (rate := self.stated_by(name))}
            pacing = {name: rate for name, rate in stated.items() if self._sets_pace(name)}
            usual = quantity("samp_rate", streams.variables)
            self._follow(pacing or dict(list(stated.items())[:1]) or {names[0]: usual})
            self.paced |= part if pacing else set()
            self.stated |= part if stated or usual.is_sure else set()

    def fastest(self, names: Iterable[str]) -> float:
        return max(self.of[one].value for name in names for one in self._streams.around(name))

    def stated_by(self, name: str) -> Optional[Rate]:
        """The rate that a block's own fields give to its input, or a source's to its output."""
        block, values = self._streams.blocks[name], self._streams.values[name]
        fields = (*_RATE_FIELDS, *["bw"] * is_display(block), *["rate"] * is_radio(block))
        rate = self._product(name, next((one for one in fields if one in values), "?"))
        if "throttle" in block.key:
            rate = rate.times(self._product(name, "vlen"))
        if "interp" in values.get("type", "") or block.key.endswith("fm_tx"):
            rate = rate.times(self._ratio(name), -1)
        return rate if rate.is_sure else None

    def _sets_pace(self, name: str) -> bool:
        block = self._streams.blocks[name]
        return is_radio(block) or "throttle" in block.key or block.key.startswith("audio_s")

    def _product(self, name: str, formula: str) -> Rate:
        found = Rate(1)
        for sign, field in re.findall(r"([*/]?) ?([\w?]+)", formula):
            text = field if field.isdecimal() else self._streams.values[name].get(field, "")
            power = -1 if sign == "/" else 1
            found = found.times(quantity(text, self._streams.variables), power)
        return found

    def _ratio(self, name: str) -> Rate:
        block, values = self._streams.blocks[name], self._streams.values[name]
        key = STOCK.get(block.key, block.key)  # a twin has its stock block's ratio
        if key in _RATIOS:
            return self._product(name, _RATIOS[key])
        if {"interp", "decim", "gain"} <= values.keys():  # a designed filter uses just one
            return self._product(name, "interp" if "interp" in values.get("type", "")
                                 else "1 / decim")
        ratio = self._product(name, " ".join(
            f"{'*' if 'interp' in field else '/'} {field}" for field in values
            if re.fullmatch(r"interp(olation)?|v?decim(at(e|ion))?", field)))
        is_even = key not in _UNEVEN and values.get("gate", "False") == "False"
        is_known = key in TWINS and is_even or not (
            self._streams.inputs[name] and self._streams.outputs[name])
        return ratio._replace(is_sure=ratio.is_sure and is_known)

    def _follow(self, known: Dict[str, Rate]) -> None:
        """Up and down the streams. A guess is used only where nothing sure arrives."""
        streams = self._streams
        waiting: Deque[Tuple[Port, Rate]] = deque()
        guesses: Deque[Tuple[Port, Rate]] = deque()
        done: Set[str] = set()

        def spread(name: str, at_input: Rate) -> None:
            done.add(name)
            at_output = at_input.times(self._ratio(name))
            for ports, rate in ((streams.inputs[name], at_input),
                                (streams.outputs[name], at_output)):
                (waiting if rate.is_sure else guesses).extend((one, rate) for one in ports)

        for name, rate in known.items():
            spread(name, rate)
        while waiting or guesses:
            stream, rate = (waiting or guesses).popleft()
            if stream in self.of:
                continue
            self.of[stream] = rate
            for name in streams.members(stream):
                if name not in done:
                    is_writer = name == stream.block
                    spread(name, rate.times(self._ratio(name), -1) if is_writer else rate)
