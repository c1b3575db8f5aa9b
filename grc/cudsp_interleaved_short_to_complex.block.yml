# SPDX-License-Identifier: GPL-3.0-or-later
# Written by scripts/describe_blocks.py; do not edit.
id: cudsp_interleaved_short_to_complex
label: Interleaved Short to Complex (cudsp)
category: '[cudsp]/Type Converters'
flags: [python]
parameters:
- id: vector_input
  label: Vector Input
  dtype: enum
  options: ['False', 'True']
  hide: part
  option_attributes:
    vlen: [1, 2]
- id: swap
  label: Swap
  dtype: enum
  options: ['False', 'True']
  hide: part
- {id: scale_factor, label: Scale Factor, dtype: real, default: '1.0', hide: none}
- id: device
  label: Device
  dtype: string
  default: auto
  options: [auto, cpu, cuda]
  hide: part
inputs:
- {domain: stream, dtype: short, vlen: '${vector_input.vlen}'}
outputs:
- {domain: stream, dtype: complex}
asserts: ['${ scale_factor != 0 }', '${ (vector_input.vlen) * 2 <= 2**26 }', '${ device in (''auto'',
    ''cpu'', ''cuda'') or device[:5] == ''cuda:'' and device[5:].isdecimal() }']
templates:
  imports: from gnuradio import cudsp
  make: cudsp.interleaved_short_to_complex(${vector_input}, ${swap}, ${scale_factor}, device=${device})
  callbacks: ['set_swap(${swap})', 'set_scale_factor(${scale_factor})']
documentation: 'y = (I + jQ) / scale_factor, of signed integers.


  vector_input: if True, an item is an I/Q pair and not one integer.

  swap: if True, Q comes before I.

  scale_factor: the divisor.

  device: ''auto'', ''cpu'', ''cuda'' or ''cuda:N''.'
file_format: 1
