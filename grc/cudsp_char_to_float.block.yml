# SPDX-License-Identifier: GPL-3.0-or-later
# Written by scripts/describe_blocks.py; do not edit.
id: cudsp_char_to_float
label: Char to Float (cudsp)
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
- {domain: stream, dtype: byte, vlen: '${vlen}'}
outputs:
- {domain: stream, dtype: float, vlen: '${vlen}'}
asserts: ['${ vlen >= 1 }', '${ (vlen) * 1 <= 2**26 }', '${ (vlen) * 4 <= 2**26 }', '${ device in
    (''auto'', ''cpu'', ''cuda'') or device[:5] == ''cuda:'' and device[5:].isdecimal() }']
templates:
  imports: from gnuradio import cudsp
  make: cudsp.char_to_float(${vlen}, ${scale}, device=${device})
  callbacks: ['set_scale(${scale})']
documentation: 'y = x / scale, with x signed


  vlen: samples in an item.

  scale: the divisor.

  device: ''auto'', ''cpu'', ''cuda'' or ''cuda:N''.'
file_format: 1
