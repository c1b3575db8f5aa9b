# SPDX-License-Identifier: GPL-3.0-or-later
# Written by scripts/describe_blocks.py; do not edit.
id: cudsp_float_to_uchar
label: Float to UChar (cudsp)
category: '[cudsp]/Type Converters'
flags: [python]
parameters:
- {id: vlen, label: Vector Length, dtype: int, default: '1', hide: '${ ''part'' if vlen == 1 else
    ''none'' }'}
- {id: scale, label: Scale, dtype: real, default: '1.0', hide: none}
- {id: bias, label: Bias, dtype: real, default: '0.0', hide: none}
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
  make: cudsp.float_to_uchar(${vlen}, ${scale}, ${bias}, device=${device})
  callbacks: ['set_scale(${scale})', 'set_bias(${bias})']
documentation: 'y = scale x + bias, rounded and clipped to the range 0 to 255; 0 for NaN


  vlen: samples in an item.

  scale: the factor.

  bias: the offset.

  device: ''auto'', ''cpu'', ''cuda'' or ''cuda:N''.'
file_format: 1
