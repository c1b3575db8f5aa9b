# SPDX-License-Identifier: GPL-3.0-or-later
# Written by scripts/describe_blocks.py; do not edit.
id: cudsp_multiply_const
label: Multiply Const (cudsp)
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
- {id: vlen, label: Vector Length, dtype: int, default: '1', hide: '${ ''part'' if vlen == 1 else
    ''none'' }'}
- id: device
  label: Device
  dtype: string
  default: auto
  options: [auto, cpu, cuda]
  hide: part
inputs:
- {domain: stream, dtype: '${type.input}', vlen: '${vlen}'}
outputs:
- {domain: stream, dtype: '${type.output}', vlen: '${vlen}'}
asserts: ['${ vlen >= 1 }', '${ device in (''auto'', ''cpu'', ''cuda'') or device[:5] == ''cuda:''
    and device[5:].isdecimal() }']
templates:
  imports: from gnuradio import cudsp
  make: cudsp.multiply_const_${type.suffix}(${const}, ${vlen}, device=${device})
  callbacks: ['set_k(${const})']
documentation: 'y = k x


  k: the factor.

  vlen: samples in an item.

  device: ''auto'', ''cpu'', ''cuda'' or ''cuda:N''.'
file_format: 1
