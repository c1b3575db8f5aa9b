# SPDX-License-Identifier: GPL-3.0-or-later
# Written by scripts/describe_blocks.py; do not edit.
id: cudsp_pfb_channelizer_hier_ccf
label: Hierarchical Polyphase Channelizer (cudsp)
category: '[cudsp]/Channelizers and Resamplers'
flags: [python]
parameters:
- {id: nchans, label: Channels, dtype: int, default: '3', hide: none}
- {id: n_filterbanks, label: N Filterbanks, dtype: int, default: '4', hide: all}
- {id: taps, label: Taps, dtype: raw, default: None, hide: none}
- {id: outchans, label: Outchans, dtype: raw, default: None, hide: none}
- {id: atten, label: Attenuation, dtype: real, default: '100', hide: none}
- {id: bw, label: Bw, dtype: real, default: '1.0', hide: none}
- {id: tb, label: Tb, dtype: real, default: '0.2', hide: none}
- {id: ripple, label: Ripple, dtype: real, default: '0.1', hide: none}
- id: device
  label: Device
  dtype: string
  default: auto
  options: [auto, cpu, cuda]
  hide: part
inputs:
- {domain: stream, dtype: complex}
outputs:
- {domain: stream, dtype: complex, vlen: 1, multiplicity: '${nchans}', optional: true}
asserts: ['${ nchans >= 1 }', '${ 1 <= atten <= 300 }', '${ not outchans or 0 <= min(outchans) <=
    max(outchans) < nchans >= len(outchans) }', '${ all(hasattr(one, "__index__") for one in outchans
    or []) }', '${ taps is None or all(tap.imag == 0 for tap in taps) }', '${ taps is None or len(taps)
    <= 2**22 }', '${ nchans <= 1024 }', '${ device in (''auto'', ''cpu'', ''cuda'') or device[:5]
    == ''cuda:'' and device[5:].isdecimal() }']
templates:
  imports: 'from gnuradio import cudsp

    from gnuradio import filter

    from gnuradio.filter import firdes'
  make: cudsp.pfb.channelizer_hier_ccf(${nchans}, 1, (${taps or None}), (${outchans or None}), ${atten},
    ${bw}, ${tb}, ${ripple}, device=${device})
  callbacks: ['set_taps((${taps or None}))']
documentation: "Splits a stream into channels, with the same phases as the stock hierarchical block.\n\
  \n    n_chans: 1 to 65536. Channel c is centred on c / n_chans of the input rate.\n    n_filterbanks:\
  \ has no effect, and is accepted to match the stock block.\n    taps: the low-pass filter, last\
  \ tap first; None designs one from the last four numbers.\n    outchans: the channel of each output;\
  \ None gives them all.\n    atten, ripple: that design's attenuation and its passband's ripple,\
  \ in decibels.\n    bw, tb: the edge of its passband and the width of its transition, in channel\
  \ spacings.\n    device: 'auto', 'cpu', 'cuda' or 'cuda:N'."
file_format: 1
