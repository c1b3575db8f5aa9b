# SPDX-License-Identifier: GPL-3.0-or-later
# Written by scripts/describe_blocks.py; do not edit.
id: cudsp_keep_m_in_n
label: Keep M in N (cudsp)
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
- {id: m, label: M, dtype: int, default: '1', hide: none}
- {id: n, label: N, dtype: int, default: '2', hide: none}
- {id: offset, label: Offset, dtype: int, default: '0', hide: none}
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
outputs:
- {domain: stream, dtype: '${type}', vlen: '${vlen}'}
asserts: ['${ vlen >= 1 }', '${ 1 <= m <= n }', '${ 0 <= offset < n }', '${ m * vlen * {''complex'':
    8, ''float'': 4, ''int'': 4, ''short'': 2, ''byte'': 1}[type] <= 2**29 }', '${ (vlen) * {''complex'':
    8, ''float'': 4, ''int'': 4, ''short'': 2, ''byte'': 1}[type] <= 2**26 }', '${ device in (''auto'',
    ''cpu'', ''cuda'') or device[:5] == ''cuda:'' and device[5:].isdecimal() }']
templates:
  imports: from gnuradio import cudsp
  make: cudsp.keep_m_in_n(${type.size}*${vlen}, ${m}, ${n}, ${offset}, device=${device})
  callbacks: ['set_pattern(${m}, ${n}, ${offset})']
documentation: "Keeps m of every n items. Each setter starts a new group.\n\nitemsize: bytes in an\
  \ item.\nm: items that are kept; at most n.\nn: items in a group.\noffset: the index in the group\
  \ of the first item that is kept. Indices past the group's end wrap\n    around to its start.\n\
  device: 'auto', 'cpu', 'cuda' or 'cuda:N'."
file_format: 1
