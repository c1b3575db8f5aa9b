# SPDX-License-Identifier: GPL-3.0-or-later
# Written by scripts/describe_blocks.py; do not edit.
id: cudsp_float_to_char
label: Float to Char (cudsp)
category: '[cudsp]/Type Converters'
flags: [python]
parameters:
- {id: vlen, label: Vector Length, dtype: int, default: '1', hide: '${ ''part'' if vlen == 1 else
    ''none'' }'}
- {id: scale, label: Scale, dtype: real, default: '1.0', hide: none}
- id: device
  label: Device
  dtype: string
  default: auto
  options: [auto, cpu, cuda]
  hide: part
inputs:
- {domain: stream, dtype: float, vlen: '${vlen}'}
outputs:
- {domain: stream, dtype: byte, vlen: '${vlen}'}
asserts: ['${ vlen >= 1 }', '${ (vlen) * 4 <= 2**26 }', '${ (vlen) * 1 <= 2**26 }', '${ device in
    (''auto'', ''cpu'', ''cuda'') or device[:5] == ''cuda:'' and device[5:].isdecimal() }']
templates:
  imports: from gnuradio import cudsp
  make: cudsp.float_to_char(${vlen}, ${scale}, device=${device})
  callbacks: ['set_scale(${scale})']
documentation: 'y = scale x, rounded and saturated; 0 for NaN


  vlen: samples in an item.

  scale: the factor.

  device: ''auto'', ''cpu'', ''cuda'' or ''cuda:N''.'
file_format: 1
