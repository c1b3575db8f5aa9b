# SPDX-License-Identifier: GPL-3.0-or-later
# Written by scripts/describe_blocks.py; do not edit.
id: cudsp_complex_to_interleaved_short
label: Complex to Interleaved Short (cudsp)
category: '[cudsp]/Type Converters'
flags: [python]
parameters:
- id: vector_output
  label: Vector Output
  dtype: enum
  options: ['False', 'True']
  hide: part
  option_attributes:
    vlen: [1, 2]
- {id: scale_factor, label: Scale Factor, dtype: real, default: '1.0', hide: none}
- id: device
  label: Device
  dtype: string
  default: auto
  options: [auto, cpu, cuda]
  hide: part
inputs:
- {domain: stream, dtype: complex}
outputs:
- {domain: stream, dtype: short, vlen: '${vector_output.vlen}'}
asserts: ['${ (vector_output.vlen) * 2 <= 2**26 }', '${ device in (''auto'', ''cpu'', ''cuda'') or
    device[:5] == ''cuda:'' and device[5:].isdecimal() }']
templates:
  imports: from gnuradio import cudsp
  make: cudsp.complex_to_interleaved_short(${vector_output}, ${scale_factor}, device=${device})
  callbacks: ['set_scale_factor(${scale_factor})']
documentation: 'I and Q times scale_factor, rounded with halves to even, and saturated; 0 for NaN.


  vector: if True, an item is an I/Q pair and not one integer.

  scale_factor: the factor.

  device: ''auto'', ''cpu'', ''cuda'' or ''cuda:N''.'
file_format: 1
