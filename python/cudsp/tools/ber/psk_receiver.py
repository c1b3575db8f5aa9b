# SPDX-License-Identifier: GPL-3.0-or-later
"""The stages of a PSK receiver, of cudsp blocks or, with no device, of stock ones."""

import math
from typing import Any, List, NamedTuple, Optional

from gnuradio import blocks, cudsp, digital, fec, filter, gr

from .psk_signal import DVB_S, Waveform, constellation

# The bandwidths of stock's loops. A much narrower clock loop does not pull in from 150 ppm.
_CLOCK_LOOP = _CARRIER_LOOP = 0.001
_STOCK_FRAME_BITS = 2048


class Receiver(NamedTuple):
    order: int
    waveform: Waveform
    device: Optional[str]
    timing_window: int = 8192
    carrier_window: int = 256

    def symbol_stages(self) -> List[Any]:
        """From samples to symbols: the matched filter, the timing and the carrier."""
        sent, taps = self.waveform, self.waveform.matched_filter()
        max_ppm = max(200, 1.1 * abs(sent.ppm))
        if self.device is not None:
            return [cudsp.fir_filter_ccf(1, taps, self.device),
                    cudsp.timing_recovery_cc(sent.sps, self.timing_window, max_ppm,
                                             self.device),
                    cudsp.carrier_recovery_cc(self.order, self.carrier_window,
                                              max(0.01, abs(sent.offset)), self.device)]
        # A loop so narrow cannot find the offset, so it is told.
        carrier = digital.costas_loop_cc(_CARRIER_LOOP, self.order)
        carrier.set_frequency(2 * math.pi * sent.offset)
        return [filter.fir_filter_ccf(1, taps),
                digital.symbol_sync_cc(digital.TED_GARDNER, sent.sps, _CLOCK_LOOP, 1.0,
                                       sent.roll_off, 2e-6 * max_ppm * sent.sps),
                carrier]

    def slicer(self) -> Any:
        """From symbols to the numbers of their points."""
        points = constellation(self.order)
        if self.device is not None:
            return cudsp.constellation_decoder_cb(points, self.device)
        return digital.constellation_decoder_cb(
            digital.constellation_calcdist(points, [], self.order, 1).base())

    def decoder_stages(self) -> List[Any]:
        """From BPSK or QPSK symbols to decoded bits."""
        if self.device is not None:
            return [cudsp.constellation_soft_decoder_cf(constellation(self.order),
                                                        device=self.device),
                    cudsp.viterbi_decoder_fb(DVB_S, self.device)]
        # The parts of a symbol are its soft bits, and stock gets them far sooner this way.
        parts = (blocks.complex_to_real() if self.order == 2
                 else blocks.vector_to_stream(gr.sizeof_float, 2))
        code = fec.cc_decoder.make(_STOCK_FRAME_BITS, 7, 2, DVB_S, 0, -1, fec.CC_STREAMING,
                                   False)
        return [parts, fec.extended_decoder(code, None)]
