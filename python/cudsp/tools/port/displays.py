# SPDX-License-Identifier: GPL-3.0-or-later
"""The Display Taps that go before stock's displays."""

import math
from typing import Dict, NamedTuple, Union

from .rates import Rate, Rates, quantity
from .streams import Streams

# The field that gives the items that a display draws at once.
_FRAME_FIELDS = {"qtgui_time_sink_x": "size", "qtgui_const_sink_x": "size",
                 "qtgui_histogram_sink_x": "size", "qtgui_freq_sink_x": "fftsize",
                 "qtgui_waterfall_sink_x": "fftsize", "qtgui_sink_x": "fftsize",
                 "qtgui_number_sink": "", "qtgui_vector_sink_f": ""}

# A display draws the first frame that comes once its update time is over. These spacings of
# the frames, as shares of that time, make it a tenth late at most. The wider ones are for
# frames so long that the narrower would pass too much.
_SPACINGS = (0.1, 0.27, 0.55)
_SETTLING = 14  # time constants, after which an average has forgotten all but a millionth


class Tap(NamedTuple):
    parameters: Dict[str, str]
    share_drawn: float


def _frame(key: str, values: Dict[str, str], streams: Streams) -> Rate:
    if key == "qtgui_vector_sink_f":
        return quantity("2", streams.variables)  # it draws the second vector of a call
    if key != "qtgui_number_sink":
        return quantity(values[_FRAME_FIELDS[key]], streams.variables)
    if values["avg"].strip() in ("0", "0.0", ""):
        return Rate(1)
    weight = quantity(values["avg"], streams.variables)
    items = min(_SETTLING / weight.value, 1e9)
    return quantity(str(math.ceil(items)), streams.variables)._replace(is_sure=weight.is_sure)


def tap_for(name: str, streams: Streams, rates: Rates) -> Union[Tap, str]:
    """The tap that a display needs, or why it must have every sample."""
    key, values, variables = streams.blocks[name].key, streams.values[name], streams.variables
    if key.startswith("wxgui_"):
        return "it is a WX GUI display, which GNU Radio 3.10 lacks"
    if key not in _FRAME_FIELDS:
        return "it is a kind of display that needs every sample"
    if values.get("tr_mode", "qtgui.TRIG_MODE_FREE") != "qtgui.TRIG_MODE_FREE":
        return "it is a display that triggers, so it needs every sample"

    rate, stated = rates.of[streams.inputs[name][0]], rates.stated_by(name)
    if stated and not (rate.is_sure and name in rates.paced):
        # With too low a rate a tap only passes more. With too high a one, the display lags.
        rate = min([rate, stated] if rate.is_sure else [stated], key=lambda one: one.value)
    vlen = quantity(values.get("vlen", "1"), variables)
    rate = rate.times(vlen, -1)
    frame = _frame(key, values, streams)
    period = (Rate(1).times(quantity(values["rate"], variables), -1) if key == "qtgui_sink_x"
              else quantity(values["update_time"], variables))
    for what, one in (("sample rate", rate), ("size", frame), ("update time", period)):
        if not one.is_sure:
            return f"it is a display whose {what} could not be worked out"

    drawn = frame.value / (rate.value * period.value)
    spacing = next((one for one in _SPACINGS if drawn <= one / 4), _SPACINGS[-1])
    if drawn > spacing / 2:
        return f"it is a display that draws {min(drawn, 1):.0%} of its samples"
    return Tap({"type": values.get("type", "float"), "vlen": vlen.expression(),
                "frame": frame.expression(), "sample_rate": rate.expression(),
                "update_time": f"{spacing} * {period.expression()}", "whole_frames": "True",
                "num_ports": values.get("nconnections", "1"), "display": repr(name)}, drawn)
