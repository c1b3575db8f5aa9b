# SPDX-License-Identifier: GPL-3.0-or-later
# Written by scripts/describe_blocks.py; do not edit.
id: cudsp_freq_xlating_bank_vcc
label: Frequency Xlating Bank (cudsp)
category: '[cudsp]/Channelizers and Resamplers'
flags: [python]
parameters:
- {id: decim, label: Decimation, dtype: int, default: '1', hide: none}
- {id: taps, label: Taps, dtype: real_vector, default: '[1]', hide: none}
- {id: center_freqs, label: Center Freqs, dtype: real_vector, default: '[-samp_rate / 4, 0, samp_rate
    / 4]', hide: none}
- {id: samp_rate, label: Samp Rate, dtype: real, default: samp_rate, hide: none}
- id: device
  label: Device
  dtype: string
  default: auto
  options: [auto, cpu, cuda]
  hide: part
inputs:
- {domain: stream, dtype: complex}
outputs:
- {domain: stream, dtype: complex, vlen: '${len(center_freqs)}'}
asserts: ['${ 1 <= decim <= 2**22 }', '${ len(taps) > 0 }', '${ 1 <= len(center_freqs) <= 65536 }',
  '${ samp_rate != 0 }', '${ device in (''auto'', ''cpu'', ''cuda'') or device[:5] == ''cuda:'' and
    device[5:].isdecimal() }']
templates:
  imports: 'from gnuradio import cudsp

    from gnuradio import filter

    from gnuradio.filter import firdes'
  make: cudsp.freq_xlating_bank_vcc(${decim}, (${taps}), (${center_freqs}), ${samp_rate}, device=${device})
  callbacks: ['set_taps((${taps}))', 'set_center_freqs((${center_freqs}))']
documentation: "Moves many bands to 0 Hz, filters and decimates them. The bands are output as one\
  \ vector.\n\nElement i is what freq_xlating_fir_filter_ccf gives at center_freqs[i]. The frequencies\
  \ need\nnot be equally spaced, and many channels share their computation. Each channel's phase is\n\
  continuous through a\nchange of frequency.\n\ndecimation: inputs for each output; 1 to 2**22.\n\
  taps: 1 to 2**22 taps of the baseband filter, centred on 0 Hz, at the input rate.\ncenter_freqs:\
  \ the centre frequency of each band; 1 to 65,536 of them, and their number cannot\n    change, in\
  \ hertz.\nsampling_freq: the input's sample rate, in hertz.\ndevice: 'auto', 'cpu', 'cuda' or 'cuda:N'."
file_format: 1
