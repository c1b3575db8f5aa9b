# SPDX-License-Identifier: GPL-3.0-or-later
# Written by scripts/describe_blocks.py; do not edit.
id: cudsp_vector_map
label: Vector Map (cudsp)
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
- {id: in_vlens, label: In Vlens, dtype: int_vector, default: '[2]', hide: none}
- {id: mapping, label: Mapping, dtype: raw, default: '[[(0, 1), (0, 0)]]', hide: none}
- {id: vlen, label: Vector Length, dtype: int, default: '1', hide: '${ ''part'' if vlen == 1 else
    ''none'' }'}
- id: device
  label: Device
  dtype: string
  default: auto
  options: [auto, cpu, cuda]
  hide: part
inputs:
- {domain: stream, dtype: '${type}', vlen: '${vlen*in_vlens[0]}', multiplicity: '${len(in_vlens)}'}
outputs:
- {domain: stream, dtype: '${type}', vlen: '${vlen*len(mapping[0])}', multiplicity: '${len(mapping)}'}
asserts: ['${ vlen >= 1 }', '${ len(set(in_vlens)) == 1 and all(hasattr(one, ''__index__'') for one
    in in_vlens) }', '${ len({len(one) for one in mapping}) == 1 }', '${ all(0 <= port < len(in_vlens)
    and 0 <= index < in_vlens[0] for one in mapping for port, index in one) }', '${ device in (''auto'',
    ''cpu'', ''cuda'') or device[:5] == ''cuda:'' and device[5:].isdecimal() }']
templates:
  imports: from gnuradio import cudsp
  make: cudsp.vector_map(${type.size}*${vlen}, (${in_vlens}), (${mapping}), device=${device})
  callbacks: ['set_mapping((${mapping}))']
documentation: "Builds output vectors from chosen elements of the input vectors.\n\nIn GNU Radio Companion\
  \ the inputs must all have one length, and so must the outputs.\n\nitem_size: bytes in an element.\n\
  in_vlens: the elements in a vector of each input.\nmapping: for each output, a pair (input, index)\
  \ for each of its elements. The lengths cannot\n    change.\ndevice: 'auto', 'cpu', 'cuda' or 'cuda:N'."
file_format: 1
