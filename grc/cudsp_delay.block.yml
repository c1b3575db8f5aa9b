# SPDX-License-Identifier: GPL-3.0-or-later
# Written by scripts/describe_blocks.py; do not edit.
id: cudsp_delay
label: Delay (cudsp)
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
- {id: delay, label: Delay, dtype: int, default: '0', hide: none}
- {id: vlen, label: Vector Length, dtype: int, default: '1', hide: '${ ''part'' if vlen == 1 else
    ''none'' }'}
- {id: num_ports, label: Num Ports, dtype: int, default: '1', hide: part}
- id: showports
  label: Show Message Ports
  dtype: bool
  default: 'True'
  options: ['True', 'False']
  hide: part
- id: device
  label: Device
  dtype: string
  default: auto
  options: [auto, cpu, cuda]
  hide: part
inputs:
- {domain: stream, dtype: '${type}', vlen: '${vlen}', multiplicity: '${num_ports}'}
- {domain: message, id: dly, optional: true, hide: '${ not showports }'}
outputs:
- {domain: stream, dtype: '${type}', vlen: '${vlen}', multiplicity: '${num_ports}'}
asserts: ['${ vlen >= 1 }', '${ num_ports >= 1 }', '${ 0 <= delay }', '${ num_ports <= 1024 }', '${
    (vlen) * {''complex'': 8, ''float'': 4, ''int'': 4, ''short'': 2, ''byte'': 1}[type] <= 2**26
    }', '${ device in (''auto'', ''cpu'', ''cuda'') or device[:5] == ''cuda:'' and device[5:].isdecimal()
    }']
templates:
  imports: from gnuradio import cudsp
  make: cudsp.delay(${type.size}*${vlen}, ${delay}, device=${device})
  callbacks: ['set_dly(${delay})']
documentation: "Delays each stream by putting zeros before it.\n\nThe message port dly takes a number,\
  \ or a pair whose second element is a number.\n\nitemsize: bytes in an item.\ndelay: the delay,\
  \ in items. While the block runs, raising it inserts zeros and lowering it skips\n    items; at\
  \ least 0.\ndevice: 'auto', 'cpu', 'cuda' or 'cuda:N'."
file_format: 1
