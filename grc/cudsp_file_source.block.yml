# SPDX-License-Identifier: GPL-3.0-or-later
# Written by scripts/describe_blocks.py; do not edit.
id: cudsp_file_source
label: File Source (cudsp)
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
- {id: file, label: File, dtype: file_open, default: '', hide: none}
- id: repeat
  label: Repeat
  dtype: bool
  default: 'True'
  options: ['True', 'False']
  hide: none
- {id: offset, label: Offset, dtype: int, default: '0', hide: none}
- {id: length, label: Length, dtype: int, default: '0', hide: none}
- {id: vlen, label: Vector Length, dtype: int, default: '1', hide: '${ ''part'' if vlen == 1 else
    ''none'' }'}
- {id: begin_tag, label: Begin Tag, dtype: raw, default: pmt.PMT_NIL, hide: none}
outputs:
- {domain: stream, dtype: '${type}', vlen: '${vlen}'}
asserts: ['${ vlen >= 1 }', '${ 0 <= offset }', '${ 0 <= length }', '${ (vlen) * {''complex'': 8,
    ''float'': 4, ''int'': 4, ''short'': 2, ''byte'': 1}[type] <= 2**26 }']
templates:
  imports: 'from gnuradio import cudsp

    import pmt'
  make: 'cudsp.file_source(${type.size}*${vlen}, ${file}, bool((${repeat})), ${offset}, ${length})

    self.${id}.set_begin_tag(${begin_tag})'
  callbacks: ['set_begin_tag(${begin_tag})', 'open(${file}, bool((${repeat})), ${offset}, ${length})']
documentation: 'Reads items from a file, using several threads, or from a pipe as they arrive.


  It always runs on the CPU, whatever `device` says. It writes straight into the buffer that a GPU

  block uploads from.


  itemsize: bytes in an item.

  filename: a file or a pipe.

  repeat: whether to start the file again when it ends.

  offset: the first item to read; at least 0.

  len: the number of items to read, or 0 for all; at least 0.

  device: ''auto'', ''cpu'', ''cuda'' or ''cuda:N''.'
file_format: 1
