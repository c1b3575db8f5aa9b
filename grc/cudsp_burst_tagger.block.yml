# SPDX-License-Identifier: GPL-3.0-or-later
# Written by scripts/describe_blocks.py; do not edit.
id: cudsp_burst_tagger
label: Burst Tagger (cudsp)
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
- {id: vlen, label: Vector Length, dtype: int, default: '1', hide: '${ ''part'' if vlen == 1 else
    ''none'' }'}
- {id: true_key, label: True Key, dtype: string, default: burst, hide: none}
- id: true_value
  label: True Value
  dtype: bool
  default: 'True'
  options: ['True', 'False']
  hide: none
- {id: false_key, label: False Key, dtype: string, default: burst, hide: none}
- id: false_value
  label: False Value
  dtype: bool
  default: 'False'
  options: ['False', 'True']
  hide: none
- id: device
  label: Device
  dtype: string
  default: auto
  options: [auto, cpu, cuda]
  hide: part
inputs:
- {domain: stream, dtype: '${type}', vlen: '${vlen}'}
- {domain: stream, dtype: short}
outputs:
- {domain: stream, dtype: '${type}', vlen: '${vlen}'}
asserts: ['${ vlen >= 1 }', '${ (vlen) * {''complex'': 8, ''float'': 4, ''int'': 4, ''short'': 2,
    ''byte'': 1}[type] <= 2**26 }', '${ device in (''auto'', ''cpu'', ''cuda'') or device[:5] == ''cuda:''
    and device[5:].isdecimal() }']
templates:
  imports: from gnuradio import cudsp
  make: 'cudsp.burst_tagger(${type.size}*${vlen}, device=${device})

    self.${id}.set_true_tag(${true_key}, bool((${true_value})))

    self.${id}.set_false_tag(${false_key}, bool((${false_value})))'
  callbacks: ['set_true_tag(${true_key}, bool((${true_value})))', 'set_false_tag(${false_key}, bool((${false_value})))']
documentation: 'Copies the first input, and tags the items at which the second, a trigger, turns on
  or off.


  The trigger is a short, and is on while it is above 0. The tags start as burst = True and burst

  = False.


  itemsize: bytes in an item.

  device: ''auto'', ''cpu'', ''cuda'' or ''cuda:N''.'
file_format: 1
