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
documentation: "Repeats each item several times.\n\nThe message port interpolation takes a pair whose\
  \ second element is the number of times.\n\nitemsize: bytes in an item.\nrepeat: the number of times\
  \ that each item is output. A change takes effect at the next input\n    item.\ndevice: 'auto',\
  \ 'cpu', 'cuda' or 'cuda:N'."
file_format: 1
