# SPDX-License-Identifier: GPL-3.0-or-later
# Written by scripts/describe_blocks.py; do not edit.
id: cudsp_chunks_to_symbols
label: Chunks to Symbols (cudsp)
category: '[cudsp]/Modulators'
flags: [python]
parameters:
- id: in_type
  label: In Type
  dtype: enum
  options: [int, short, byte]
  hide: part
  option_attributes:
    fcn: [i, s, b]
- id: out_type
  label: Out Type
  dtype: enum
  options: [complex, float]
  hide: part
  option_attributes:
    fcn: [c, f]
    numbers: [complex_vector, real_vector]
- {id: symbol_table, label: Symbol Table, dtype: '${out_type.numbers}', default: '[-1, 1]', hide: none}
- {id: dimension, label: Dimension, dtype: int, default: '2', hide: none}
- {id: num_ports, label: Num Ports, dtype: int, default: '1', hide: part}
- id: device
  label: Device
  dtype: string
  default: auto
  options: [auto, cpu, cuda]
  hide: part
inputs:
- {domain: stream, dtype: '${in_type}', vlen: 1, multiplicity: '${num_ports}'}
- {domain: message, id: set_symbol_table, optional: true}
outputs:
- {domain: stream, dtype: '${out_type}', vlen: 1, multiplicity: '${num_ports}'}
asserts: ['${ num_ports >= 1 }', '${ 1 <= dimension <= 2**16 }', '${ len(symbol_table) > 0 }', '${
    num_ports <= 1024 }', '${ device in (''auto'', ''cpu'', ''cuda'') or device[:5] == ''cuda:'' and
    device[5:].isdecimal() }']
templates:
  imports: 'from gnuradio import cudsp

    from gnuradio import filter

    from gnuradio.filter import firdes'
  make: cudsp.chunks_to_symbols_${in_type.fcn}${out_type.fcn}((${symbol_table}), ${dimension}, device=${device})
  callbacks: ['set_symbol_table((${symbol_table}))']
documentation: 'y[nD + d] = symbol_table[x[n] D + d], and 0 outside the table.


  The block has any number of ports, and logs the first index that lies outside the table. A

  message or a

  tag set_symbol_table that holds a vector replaces the table. A tag acts exactly at its item.


  symbol_table: D values for each index.

  D: outputs for each input; 1 to 2**16.

  device: ''auto'', ''cpu'', ''cuda'' or ''cuda:N''.'
file_format: 1
