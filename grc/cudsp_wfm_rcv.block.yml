# SPDX-License-Identifier: GPL-3.0-or-later
# Written by scripts/describe_blocks.py; do not edit.
id: cudsp_wfm_rcv
label: WBFM Receive (cudsp)
category: '[cudsp]/Modulators'
flags: [python]
parameters:
- {id: quad_rate, label: Quad Rate, dtype: real, default: '240000', hide: none}
- {id: audio_decimation, label: Audio Decimation, dtype: int, default: '5', hide: none}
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
asserts: ['${ vlen >= 1 }', '${ audio_decimation >= 1 }', '${ quad_rate / audio_decimation > 4245
    }', '${ (vlen) * 8 <= 2**26 }', '${ (vlen) * 4 <= 2**26 }', '${ device in (''auto'', ''cpu'',
    ''cuda'') or device[:5] == ''cuda:'' and device[5:].isdecimal() }']
templates:
  imports: from gnuradio import cudsp
  make: cudsp.wfm_rcv(${quad_rate}, ${audio_decimation}, vlen=${vlen}, device=${device})
  callbacks: []
documentation: 'A mono receiver for broadcast FM.


  It is a demodulator, an audio filter, and a de-emphasis of 75 microseconds.


  quad_rate: the input''s sample rate, in hertz.

  audio_decimation: inputs for each output, a whole number.

  vlen: samples in an item, each demodulated as a separate station.

  device: ''auto'', ''cpu'', ''cuda'' or ''cuda:N''.'
file_format: 1
