# SPDX-License-Identifier: GPL-3.0-or-later
# Written by scripts/describe_blocks.py; do not edit.
id: cudsp_file_sink
label: File Sink (cudsp)
category: '[cudsp]/Sources and Sinks'
flags: [python]
parameters:
- id: type
  label: Type
  dtype: enum
  options: [complex, float, int, short, byte]
  hide: part
  option_attributes:
    size: [gr.sizeof_gr_complex, gr.sizeof_float, gr.sizeof_int, gr.sizeof_short, gr.sizeof_char]
- {id: file, label: File, dtype: file_save, default: '', hide: none}
- id: append
  label: Append
  dtype: bool
  default: 'False'
  options: ['False', 'True']
  hide: none
- {id: vlen, label: Vector Length, dtype: int, default: '1', hide: '${ ''part'' if vlen == 1 else
    ''none'' }'}
- id: unbuffered
  label: Unbuffered
  dtype: bool
  default: 'False'
  options: ['False', 'True']
  hide: all
inputs:
- {domain: stream, dtype: '${type}', vlen: '${vlen}'}
asserts: ['${ vlen >= 1 }', '${ (vlen) * {''complex'': 8, ''float'': 4, ''int'': 4, ''short'': 2,
    ''byte'': 1}[type] <= 2**26 }']
templates:
  imports: from gnuradio import cudsp
  make: cudsp.file_sink(${type.size}*${vlen}, ${file}, bool((${append})))
  callbacks: ['open(${file})']
documentation: 'Writes items to a file or a pipe. If a write fails, the block stops with an error
  and keeps what

  was written.


  It always runs on the CPU, whatever `device` says.


  itemsize: bytes in an item.

  filename: a file or a pipe.

  append: whether to add to the end of the file, instead of overwriting it.

  device: ''auto'', ''cpu'', ''cuda'' or ''cuda:N''.'
file_format: 1
