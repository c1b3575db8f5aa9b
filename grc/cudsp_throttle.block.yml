# SPDX-License-Identifier: GPL-3.0-or-later
# Written by scripts/describe_blocks.py; do not edit.
id: cudsp_throttle
label: Throttle (cudsp)
category: '[cudsp]/Streams'
flags: [throttle, python]
parameters:
- id: type
  label: Type
  dtype: enum
  options: [complex, float, int, short, byte]
  hide: part
  option_attributes:
    size: [gr.sizeof_gr_complex, gr.sizeof_float, gr.sizeof_int, gr.sizeof_short, gr.sizeof_char]
- id: limit
  label: Limit
  dtype: enum
  options: [auto, time, items]
  hide: part
- {id: samples_per_second, label: Samples Per Second, dtype: real, default: samp_rate, hide: none}
- id: ignoretag
  label: Ignoretag
  dtype: bool
  default: 'True'
  options: ['True', 'False']
  hide: none
- {id: vlen, label: Vector Length, dtype: int, default: '1', hide: '${ ''part'' if vlen == 1 else
    ''none'' }'}
- {id: maximum, label: Maximum, dtype: real, default: '0.1', hide: '${ ''all'' if limit == ''auto''
    else ''none'' }'}
- id: device
  label: Device
  dtype: string
  default: auto
  options: [auto, cpu, cuda]
  hide: part
inputs:
- {domain: stream, dtype: '${type}', vlen: '${vlen}'}
outputs:
- {domain: stream, dtype: '${type}', vlen: '${vlen}', optional: true}
asserts: ['${ vlen >= 1 }', '${ samples_per_second > 0 }', '${ limit == ''auto'' or maximum > 0 }',
  '${ (vlen) * {''complex'': 8, ''float'': 4, ''int'': 4, ''short'': 2, ''byte'': 1}[type] <= 2**26
    }', '${ device in (''auto'', ''cpu'', ''cuda'') or device[:5] == ''cuda:'' and device[5:].isdecimal()
    }']
templates:
  imports: from gnuradio import cudsp
  make: 'cudsp.throttle(${type.size}*${vlen}, ${samples_per_second}, bool((${ignoretag})), {''auto'':
    0, ''time'': max(1, int((${maximum}) * (${samples_per_second}))), ''items'': max(1, int(${maximum}))}[''${limit}''],
    device=${device})'
  callbacks: ['set_sample_rate(${samples_per_second})']
documentation: 'Passes items at a given mean rate, and leaves them on the GPU.


  It passes at most 10 ms of items at once. The output is optional.


  itemsize: bytes in an item.

  samples_per_sec: the rate, in items per second.

  ignore_tags: if False, an rx_rate tag sets the rate from the tagged item on.

  maximum_items_per_chunk: the most items that pass at once, or 0 for no such limit; at least 0.

  device: ''auto'', ''cpu'', ''cuda'' or ''cuda:N''.'
file_format: 1
