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
    scalar: [complex, real]
    vector: [complex_vector, real_vector]
- id: mode
  label: Mode
  dtype: enum
  options: [scalar, vector]
  option_labels: [One Constant, A Constant for Each Element]
  hide: ${ 'all' if vlen == 1 else 'part' }
- {id: const, label: Const, dtype: '${type.scalar if vlen == 1 or mode == ''scalar'' else type.vector}',
  default: '1', hide: none}
- {id: vlen, label: Vector Length, dtype: int, default: '1', hide: '${ ''part'' if vlen == 1 else
    ''none'' }'}
- id: device
  label: Device
  dtype: string
  default: auto
  options: [auto, cpu, cuda]
  hide: part
inputs:
- {domain: stream, dtype: '${type}', vlen: '${vlen}'}
outputs:
- {domain: stream, dtype: '${type}', vlen: '${vlen}'}
asserts: ['${ vlen >= 1 }', '${ vlen == 1 or mode == ''scalar'' or len(const) == vlen }', '${ (vlen)
    * {''complex'': 8, ''float'': 4}[type] <= 2**26 }', '${ device in (''auto'', ''cpu'', ''cuda'')
    or device[:5] == ''cuda:'' and device[5:].isdecimal() }']
templates:
  imports: 'from gnuradio import cudsp

    from gnuradio import filter

    from gnuradio.filter import firdes'
  make: cudsp.multiply_const_${'' if vlen() == 1 or mode == 'scalar' else 'v'}${type.suffix}((${const})${
    ', (%s)' % vlen if vlen() == 1 or mode == 'scalar' else ''}, device=${device})
  callbacks: ['set_k((${const}))']
documentation: 'y = k x


  k: the factor.

  vlen: samples in an item.

  device: ''auto'', ''cpu'', ''cuda'' or ''cuda:N''.'
file_format: 1
