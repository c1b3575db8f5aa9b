# SPDX-License-Identifier: GPL-3.0-or-later
# Written by scripts/describe_blocks.py; do not edit.
id: cudsp_repeat
label: Repeat (cudsp)
category: '[cudsp]/Streams'
flags: [python]
parameters:
- id: type
  label: Type
  dtype: enum
  options: [complex, float, int, short, byte]
  hide: part
  option_attributes:
    size: [gr.sizeof_gr_complex, gr.sizeof_float, gr.sizeof_int, gr.sizeof_short, gr.sizeof_char]
- {id: interp, label: Interpolation, dtype: int, default: '2', hide: none}
- {id: vlen, label: Vector Length, dtype: int, default: '1', hide: '${ ''part'' if vlen == 1 else
    ''none'' }'}
- id: device
  label: Device
  dtype: string
  default: auto
  options: [auto, cpu, cuda]
  hide: part
inputs:
- {domain: stream, dtype: '${type}', vlen: '${vlen}'}
- {domain: message, id: interpolation, optional: true}
outputs:
- {domain: stream, dtype: '${type}', vlen: '${vlen}'}
asserts: ['${ interp >= 1 }', '${ vlen >= 1 }', '${ (vlen) * {''complex'': 8, ''float'': 4, ''int'':
    4, ''short'': 2, ''byte'': 1}[type] <= 2**26 }', '${ device in (''auto'', ''cpu'', ''cuda'') or
    device[:5] == ''cuda:'' and device[5:].isdecimal() }']
templates:
  imports: from gnuradio import cudsp
  make: cudsp.repeat(${type.size}*${vlen}, ${interp}, device=${device})
  callbacks: ['set_interpolation(${interp})']
documentation: 'Gives each item several times.


  The port interpolation takes a pair that ends in that number.


  itemsize: bytes in an item.

  repeat: how often. A change holds from the next input item on.

  device: ''auto'', ''cpu'', ''cuda'' or ''cuda:N''.'
file_format: 1
