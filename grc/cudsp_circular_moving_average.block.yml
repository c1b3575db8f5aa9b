# SPDX-License-Identifier: GPL-3.0-or-later
# Written by scripts/describe_blocks.py; do not edit.
id: cudsp_circular_moving_average
label: Circular Moving Average (cudsp)
category: '[cudsp]/Frames'
flags: [python]
parameters:
- id: type
  label: Type
  dtype: enum
  options: [float, complex]
  hide: part
  option_attributes:
    suffix: [vff, vcc]
    input: [float, complex]
    output: [float, complex]
- {id: vlen, label: Vector Length, dtype: int, default: '1024', hide: '${ ''part'' if vlen == 1 else
    ''none'' }'}
- {id: radius, label: Radius, dtype: int, default: '2', hide: none}
- id: device
  label: Device
  dtype: string
  default: auto
  options: [auto, cpu, cuda]
  hide: part
inputs:
- {domain: stream, dtype: '${type.input}', vlen: '${vlen}'}
outputs:
- {domain: stream, dtype: '${type.output}', vlen: '${vlen}'}
asserts: ['${ vlen >= 1 }', '${ radius >= 0 }', '${ device in (''auto'', ''cpu'', ''cuda'') or device[:5]
    == ''cuda:'' and device[5:].isdecimal() }']
templates:
  imports: from gnuradio import cudsp
  make: cudsp.circular_moving_average_${type.suffix}(${vlen}, ${radius}, device=${device})
  callbacks: []
documentation: 'The mean of x[(i + k) mod vlen] for k = -radius .. radius.


  It smooths each vector, such as a spectrum, and wraps around at the ends. The cost does not grow

  with the radius.


  vlen: samples in a vector, which is one item.

  radius: samples on each side; it may exceed vlen.

  device: ''auto'', ''cpu'', ''cuda'' or ''cuda:N''.'
file_format: 1
