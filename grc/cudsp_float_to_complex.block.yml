# SPDX-License-Identifier: GPL-3.0-or-later
# Written by scripts/describe_blocks.py; do not edit.
id: cudsp_float_to_complex
label: Float to Complex (cudsp)
category: '[cudsp]/Type Converters'
flags: [python]
parameters:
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
- {domain: stream, dtype: float, vlen: '${vlen}', optional: true}
outputs:
- {domain: stream, dtype: complex, vlen: '${vlen}'}
asserts: ['${ vlen >= 1 }', '${ (vlen) * 4 <= 2**26 }', '${ (vlen) * 8 <= 2**26 }', '${ device in
    (''auto'', ''cpu'', ''cuda'') or device[:5] == ''cuda:'' and device[5:].isdecimal() }']
templates:
  imports: from gnuradio import cudsp
  make: cudsp.float_to_complex(${vlen}, device=${device})
  callbacks: []
documentation: 'Makes complex samples from I, and from Q on an optional second input.


  vlen: samples in an item.

  device: ''auto'', ''cpu'', ''cuda'' or ''cuda:N''.'
file_format: 1
