# SPDX-License-Identifier: GPL-3.0-or-later
# Written by scripts/describe_blocks.py; do not edit.
id: cudsp_add_const
label: Add Const (cudsp)
category: '[cudsp]/Math'
flags: [python]
parameters:
- id: type
  label: Type
  dtype: enum
  options: [complex, float]
  hide: part
  option_attributes:
    suffix: [cc, ff]
    const: [complex, real]
    input: [complex, float]
    output: [complex, float]
- {id: const, label: Const, dtype: '${type.const}', default: '1', hide: none}
- id: device
  label: Device
  dtype: string
  default: auto
  options: [auto, cpu, cuda]
  hide: part
inputs:
- {domain: stream, dtype: '${type.input}'}
outputs:
- {domain: stream, dtype: '${type.output}'}
asserts: ['${ device in (''auto'', ''cpu'', ''cuda'') or device[:5] == ''cuda:'' and device[5:].isdecimal()
    }']
templates:
  imports: from gnuradio import cudsp
  make: cudsp.add_const_${type.suffix}(${const}, device=${device})
  callbacks: ['set_k(${const})']
documentation: 'y = x + k


  k: the offset.

  device: ''auto'', ''cpu'', ''cuda'' or ''cuda:N''.'
file_format: 1
