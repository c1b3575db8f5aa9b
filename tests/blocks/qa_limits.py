# SPDX-License-Identifier: GPL-3.0-or-later
"""Every stated limit, just past its value: refused by name, before anything is allocated."""

import contextlib
import resource
from pathlib import Path

import numpy as np
from gnuradio import cudsp

import qa_support as qa

TOO_MANY_TAPS = np.ones(2**22 + 1, np.float32)
TOO_MANY_LINK_TAPS = TOO_MANY_TAPS[:2**20 + 1]
WIRE, LONGEST = cudsp.fixed_link([1]), cudsp.fixed_link(TOO_MANY_LINK_TAPS[1:])


def channel(links, **options):
    return cudsp.fading_channel(links, 1.0, **options)


PAST_LIMITS = [
    ("taps is 4194305", lambda: cudsp.interp_fir_filter_ccc(1, TOO_MANY_TAPS)),
    ("taps is 4194305", lambda: cudsp.fir_filter_fff(1, TOO_MANY_TAPS)),
    ("taps is 4194305", lambda: cudsp.fir_filter_ccf(1, [1]).set_taps(TOO_MANY_TAPS)),
    ("taps is 4194305", lambda: cudsp.rational_resampler_fff(3, 2, TOO_MANY_TAPS)),
    ("taps is 1048577", lambda: cudsp.channel_model(taps=TOO_MANY_LINK_TAPS)),
    ("taps is 1048577", lambda: cudsp.fixed_link(TOO_MANY_LINK_TAPS)),
    ("delay is 33554433", lambda: cudsp.tdl_link("EVA", delay=2**25 + 1)),
    ("path delays is 1048577 s", lambda: channel(cudsp.custom_link([2**20 + 1], [0]))),
    ("length is 134217729", lambda: cudsp.moving_average_cc(2**27 + 1, 1)),
    ("length.*vlen.*134217729", lambda: cudsp.moving_average_ff(44739243, 1, vlen=3)),
    ("interpolation is 4194305", lambda: cudsp.interp_fir_filter_fff(2**22 + 1, [1])),
    ("decimation is 4194305", lambda: cudsp.fir_filter_fff(2**22 + 1, [1])),
    ("decimation is 4194305", lambda: cudsp.rational_resampler_ccf(2, 2**22 + 1)),
    ("filter designed.*16777216", lambda: cudsp.rational_resampler_ccf(1, 2**19)),
    ("stages is 11", lambda: cudsp.halfband_decimator_ff(8, 11)),
    ("num_tx is 65", lambda: cudsp.tdl_link("EVA", 65)),
    ("num_rx is 65", lambda: cudsp.fixed_link(np.ones((1, 65, 1)))),
    ("delays is 257", lambda: cudsp.custom_link([0] * 257, [0] * 257)),
    ("links is 257", lambda: channel([WIRE] * 257)),
    ("input ports is 1025", lambda: channel([cudsp.tdl_link("EPA", 64)] * 16 + [WIRE])),
    ("output ports is 1025",
     lambda: channel([cudsp.tdl_link("EPA", 1, 64)] * 16 + [WIRE], combine=False)),
    ("taps is 67108865", lambda: channel([LONGEST] * 64 + [WIRE])),
    ("doppler_hz is 0.100001", lambda: channel(cudsp.tdl_link("EPA", doppler_hz=0.100001))),
    ("sample_indices is 1025", lambda: channel(LONGEST).impulse_response(range(1025))),
    ("epsilon is 1025", lambda: cudsp.channel_model(epsilon=1025)),
    ("vlen is 8388609", lambda: cudsp.complex_to_mag_squared(2**23 + 1)),
    ("vlen is 16777217", lambda: cudsp.circular_moving_average_vff(2**24 + 1, 1)),
    ("width is 4194305", lambda: cudsp.transpose_vzz(2**22 + 1, 1)),
    ("height", lambda: cudsp.box_filter_2d_vff(2**14, 2**13 + 1, 1)),
    ("out_height", lambda: cudsp.resize_2d_vff(2, 2, 2**14, 2**13 + 1)),
    ("shape", lambda: cudsp.grid_restrict_vdd([2**9, 2**9, 2**8 + 2], border="wrap")),
    ("kernel.* 65", lambda: cudsp.convolve_2d_vff(8, 8, np.ones((65, 1)))),
    ("taps is 4194305", lambda: cudsp.fft_filter_ccf(1, TOO_MANY_TAPS)),
    ("taps is 4194305", lambda: cudsp.freq_xlating_fir_filter_ccf(1, TOO_MANY_TAPS, 0, 1)),
    ("taps is 4194305", lambda: cudsp.pfb_synthesizer_ccf(4, TOO_MANY_TAPS)),
    ("taps is 4194305", lambda: cudsp.pfb_arb_resampler_fff(1.5, TOO_MANY_TAPS)),
    ("fbtaps is 1025", lambda: cudsp.iir_filter_ffd([1], np.ones(1025))),
    ("D is 134217729", lambda: cudsp.dc_blocker_cc(2**27 + 1, True)),
    ("fft_size is 8388609", lambda: cudsp.fft_vcc(2**23 + 1, True, [])),
    ("fft_size is 8388609", lambda: cudsp.spectrometer(2**23 + 1)),
    ("numchans is 65537", lambda: cudsp.channelizer_vcc(65537, [1])),
    ("numchans is 65537", lambda: cudsp.pfb_synthesizer_ccf(65537, [1])),
    ("rate is 65537", lambda: cudsp.pfb_arb_resampler_ccf(65537, [1])),
    ("resamp_ratio is 65537", lambda: cudsp.mmse_resampler_cc(0, 65537)),
    ("delay is 2147483648", lambda: cudsp.delay(8, 2**31)),
    ("repeat is 2147483648", lambda: cudsp.repeat(8, 2**31)),
    ("n is 2147483648", lambda: cudsp.keep_one_in_n(8, 2**31)),
    ("nstreams is 1025", lambda: cudsp.stream_to_streams(8, 1025)),
    ("nitems_per_block is 8388609", lambda: cudsp.stream_to_vector(8, 2**23 + 1)),
    ("decim is 67108865", lambda: cudsp.integrate_cc(2**26 + 1)),
    ("antennas.* 65", lambda: cudsp.antenna_array(13, 5)),
    ("is 16385", lambda: cudsp.ray_link(np.zeros(16385), np.ones(16385))),
    ("is 257", lambda: cudsp.ray_link(np.arange(257) * 1e-9, np.ones(257))),
    ("carrier_hz", lambda: cudsp.cdl_link("CDL-A", 1e-7, 1.000001e12)),
    ("0.0001", lambda: cudsp.moving_link(WIRE, [0, 1], [0, 1.01e-4], 0)),
    ("4097", lambda: cudsp.match_paths([0, 1], np.ones((2, 4097)), np.ones((2, 4097)), 1e9)),
]


@contextlib.contextmanager
def memory_cap(spare_bytes):
    in_use = int(Path("/proc/self/statm").read_text().split()[0]) * resource.getpagesize()
    before = resource.getrlimit(resource.RLIMIT_AS)
    resource.setrlimit(resource.RLIMIT_AS, (in_use + spare_bytes, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_AS, before)


class Limits(qa.TestCase):
    def test_each_is_refused_within_64_mib(self):
        # On the CPU, because the cap cannot count a GPU's memory.
        with qa.environment(CUDSP_DEVICE="cpu"), memory_cap(64 << 20):
            for pattern, call in PAST_LIMITS:
                with self.subTest(pattern):
                    self.assert_refuses(pattern, call)


if __name__ == "__main__":
    qa.main()
