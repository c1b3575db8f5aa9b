# SPDX-License-Identifier: GPL-3.0-or-later
# Written by scripts/describe_blocks.py; do not edit.
id: cudsp_copy
label: Copy (cudsp)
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
- {id: vlen, label: Vector Length, dtype: int, default: '1', hide: '${ ''part'' if vlen == 1 else
    ''none'' }'}
- id: enabled
  label: Enabled
  dtype: bool
  default: 'True'
  options: ['True', 'False']
  hide: none
- id: showports
  label: Show Message Ports
  dtype: bool
  default: 'False'
  options: ['False', 'True']
  hide: part
- id: device
  label: Device
  dtype: string
  default: auto
  options: [auto, cpu, cuda]
  hide: part
inputs:
- {domain: stream, dtype: '${type}', vlen: '${vlen}'}
- {domain: message, id: en, optional: true, hide: '${ not showports }'}
outputs:
- {domain: stream, dtype: '${type}', vlen: '${vlen}'}
asserts: ['${ vlen >= 1 }', '${ (vlen) * {''complex'': 8, ''float'': 4, ''int'': 4, ''short'': 2,
    ''byte'': 1}[type] <= 2**26 }', '${ device in (''auto'', ''cpu'', ''cuda'') or device[:5] == ''cuda:''
    and device[5:].isdecimal() }']
templates:
  imports: from gnuradio import cudsp
  make: 'cudsp.copy(${type.size}*${vlen}, device=${device})

    self.${id}.set_enabled(bool((${enabled})))'
  callbacks: ['set_enabled(bool((${enabled})))']
documentation: 'Copies each input to its output. While it is disabled, it drops the input.


  The message port en takes a bool.


  itemsize: bytes in an item.

  device: ''auto'', ''cpu'', ''cuda'' or ''cuda:N''.'
file_format: 1
