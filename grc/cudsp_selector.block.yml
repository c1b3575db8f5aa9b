# SPDX-License-Identifier: GPL-3.0-or-later
# Written by scripts/describe_blocks.py; do not edit.
id: cudsp_selector
label: Selector (cudsp)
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
- {id: input_index, label: Input Index, dtype: int, default: '0', hide: none}
- {id: output_index, label: Output Index, dtype: int, default: '0', hide: none}
- {id: vlen, label: Vector Length, dtype: int, default: '1', hide: '${ ''part'' if vlen == 1 else
    ''none'' }'}
- id: enabled
  label: Enabled
  dtype: bool
  default: 'True'
  options: ['True', 'False']
  hide: none
- {id: num_inputs, label: Num Inputs, dtype: int, default: '2', hide: part}
- {id: num_outputs, label: Num Outputs, dtype: int, default: '2', hide: part}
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
- {domain: stream, dtype: '${type}', vlen: '${vlen}', multiplicity: '${num_inputs}'}
- {domain: message, id: en, optional: true, hide: '${ not showports }'}
- {domain: message, id: iindex, optional: true, hide: '${ not showports }'}
- {domain: message, id: oindex, optional: true, hide: '${ not showports }'}
outputs:
- {domain: stream, dtype: '${type}', vlen: '${vlen}', multiplicity: '${num_outputs}'}
asserts: ['${ vlen >= 1 }', '${ num_inputs >= 1 }', '${ num_outputs >= 1 }', '${ 0 <= input_index
    < num_inputs }', '${ 0 <= output_index < num_outputs }', '${ num_inputs <= 1024 }', '${ (vlen)
    * {''complex'': 8, ''float'': 4, ''int'': 4, ''short'': 2, ''byte'': 1}[type] <= 2**26 }', '${
    num_outputs <= 1024 }', '${ device in (''auto'', ''cpu'', ''cuda'') or device[:5] == ''cuda:''
    and device[5:].isdecimal() }']
templates:
  imports: from gnuradio import cudsp
  make: 'cudsp.selector(${type.size}*${vlen}, ${input_index}, ${output_index}, device=${device})

    self.${id}.set_enabled(bool((${enabled})))'
  callbacks: ['set_enabled(bool((${enabled})))', 'set_input_index(${input_index})', 'set_output_index(${output_index})']
documentation: 'Copies one input to one output. The other inputs are discarded at the same rate, and
  are not

  copied to the GPU.


  The message port en takes a bool; iindex and oindex take a pair whose second element is an

  index.


  itemsize: bytes in an item.

  input_index: the selected input, counted from 0.

  output_index: the selected output, counted from 0.

  device: ''auto'', ''cpu'', ''cuda'' or ''cuda:N''.'
file_format: 1
