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
    scalar: [complex, real]
    vector: [complex_vector, real_vector]
- {id: const, label: Const, dtype: '${type.scalar if vlen == 1 else type.vector}', default: '1', hide: none}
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
asserts: ['${ vlen >= 1 }', '${ vlen == 1 or len(const) == vlen }', '${ (vlen) * {''complex'': 8,
    ''float'': 4}[type] <= 2**26 }', '${ device in (''auto'', ''cpu'', ''cuda'') or device[:5] ==
    ''cuda:'' and device[5:].isdecimal() }']
templates:
  imports: 'from gnuradio import cudsp

    from gnuradio import filter

    from gnuradio.filter import firdes'
  make: cudsp.add_const_${'v' if vlen() > 1 else ''}${type.suffix}((${const}), device=${device})
  callbacks: ['set_k((${const}))']
documentation: 'y = x + k


  k: the offset.

  device: ''auto'', ''cpu'', ''cuda'' or ''cuda:N''.'
file_format: 1
