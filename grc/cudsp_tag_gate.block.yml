# SPDX-License-Identifier: GPL-3.0-or-later
# Written by scripts/describe_blocks.py; do not edit.
id: cudsp_tag_gate
label: Tag Gate (cudsp)
category: '[cudsp]/Detection'
flags: [python]
parameters:
- id: type
  label: Type
  dtype: enum
  options: [complex, float, int, short, byte]
  hide: part
  option_attributes:
    size: [gr.sizeof_gr_complex, gr.sizeof_float, gr.sizeof_int, gr.sizeof_short, gr.sizeof_char]
- id: propagate_tags
  label: Propagate Tags
  dtype: enum
  options: ['False', 'True']
  hide: part
- {id: vlen, label: Vector Length, dtype: int, default: '1', hide: '${ ''part'' if vlen == 1 else
    ''none'' }'}
- {id: single_key, label: Single Key, dtype: string, default: '', hide: none}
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
asserts: ['${ vlen >= 1 }', '${ (vlen) * {''complex'': 8, ''float'': 4, ''int'': 4, ''short'': 2,
    ''byte'': 1}[type] <= 2**26 }', '${ device in (''auto'', ''cpu'', ''cuda'') or device[:5] == ''cuda:''
    and device[5:].isdecimal() }']
templates:
  imports: from gnuradio import cudsp
  make: 'cudsp.tag_gate(${type.size}*${vlen}, ${propagate_tags}, device=${device})

    self.${id}.set_single_key(${single_key})'
  callbacks: ['set_single_key(${single_key})']
documentation: 'Copies items without their tags, or without the tags that have one key.


  item_size: bytes in an item.

  propagate_tags: if True, all tags pass.

  device: ''auto'', ''cpu'', ''cuda'' or ''cuda:N''.'
file_format: 1
