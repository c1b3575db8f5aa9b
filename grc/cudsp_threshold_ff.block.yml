# SPDX-License-Identifier: GPL-3.0-or-later
# Written by scripts/describe_blocks.py; do not edit.
id: cudsp_threshold_ff
label: Threshold (cudsp)
category: '[cudsp]/Level'
flags: [python]
parameters:
- {id: low, label: Low, dtype: real, default: '-100', hide: none}
- {id: high, label: High, dtype: real, default: '100', hide: none}
- {id: init, label: Initial State, dtype: real, default: '0', hide: none}
- {id: vlen, label: Vector Length, dtype: int, default: '1', hide: '${ ''part'' if vlen == 1 else
    ''none'' }'}
- id: device
  label: Device
  dtype: string
  default: auto
  options: [auto, cpu, cuda]
  hide: part
inputs:
- {domain: stream, dtype: float, vlen: '${vlen}'}
outputs:
- {domain: stream, dtype: float, vlen: '${vlen}'}
asserts: ['${ vlen >= 1 }', '${ (vlen) * 4 <= 2**26 }', '${ device in (''auto'', ''cpu'', ''cuda'')
    or device[:5] == ''cuda:'' and device[5:].isdecimal() }']
templates:
  imports: from gnuradio import cudsp
  make: cudsp.threshold_ff(${low}, ${high}, ${init}, vlen=${vlen}, device=${device})
  callbacks: ['set_lo(${low})', 'set_hi(${high})']
documentation: 'A comparator with hysteresis.


  A threshold may be infinite, and is then never crossed.


  lo: the lower threshold. An input below it sets the output to 0.

  hi: the upper threshold. An input above it sets the output to 1.

  initial_state: the output until a threshold is first crossed.

  vlen: samples in an item, each processed as a separate stream.

  device: ''auto'', ''cpu'', ''cuda'' or ''cuda:N''.'
file_format: 1
