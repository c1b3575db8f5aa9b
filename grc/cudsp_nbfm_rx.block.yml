# SPDX-License-Identifier: GPL-3.0-or-later
# Written by scripts/describe_blocks.py; do not edit.
id: cudsp_nbfm_rx
label: NBFM Receive (cudsp)
category: '[cudsp]/Modulators'
flags: [python]
parameters:
- {id: audio_rate, label: Audio Rate, dtype: int, default: '16000', hide: none}
- {id: quad_rate, label: Quad Rate, dtype: int, default: '64000', hide: none}
- {id: tau, label: Tau, dtype: real, default: 75e-6, hide: none}
- {id: max_dev, label: Max Dev, dtype: real, default: 5e3, hide: none}
- {id: vlen, label: Vector Length, dtype: int, default: '1', hide: '${ ''part'' if vlen == 1 else
    ''none'' }'}
- id: device
  label: Device
  dtype: string
  default: auto
  options: [auto, cpu, cuda]
  hide: part
inputs:
- {domain: stream, dtype: complex, vlen: '${vlen}'}
outputs:
- {domain: stream, dtype: float, vlen: '${vlen}'}
asserts: ['${ vlen >= 1 }', '${ audio_rate > 0 }', '${ quad_rate >= 5400 }', '${ quad_rate % audio_rate
    == 0 }', '${ max_dev != 0 }', '${ tau > 0 }', '${ __import__(''math'').tan(0.5 / (quad_rate *
    tau)) > 0 }', '${ (vlen) * 8 <= 2**26 }', '${ (vlen) * 4 <= 2**26 }', '${ device in (''auto'',
    ''cpu'', ''cuda'') or device[:5] == ''cuda:'' and device[5:].isdecimal() }']
templates:
  imports: from gnuradio import cudsp
  make: cudsp.nbfm_rx(${audio_rate}, ${quad_rate}, ${tau}, ${max_dev}, vlen=${vlen}, device=${device})
  callbacks: ['set_max_deviation(${max_dev})']
documentation: 'A receiver for narrow-band FM.


  It is a demodulator, a de-emphasis, and an audio filter of 2.7 kHz.


  audio_rate: the output''s sample rate, in hertz.

  quad_rate: the input''s sample rate, which must be a multiple of audio_rate.

  tau: the time constant of the de-emphasis, in seconds.

  max_dev: the deviation that gives an output of 1, in hertz.

  vlen: samples in an item, each demodulated as a separate station.

  device: ''auto'', ''cpu'', ''cuda'' or ''cuda:N''.'
file_format: 1
