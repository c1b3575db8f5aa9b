# SPDX-License-Identifier: GPL-3.0-or-later
# Written by scripts/describe_blocks.py; do not edit.
id: cudsp_add_const_v
label: Add Const Vector (cudsp)
category: '[cudsp]/Math'
flags: [deprecated, python]
parameters:
- id: type
  label: Type
  dtype: enum
  options: [complex, float]
  hide: part
  option_attributes:
    suffix: [vcc, vff]
    const: [complex_vector, real_vector]
    input: [complex, float]
    output: [complex, float]
- {id: const, label: Const, dtype: '${type.const}', default: '[1]', hide: none}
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
asserts: ['${ vlen >= 1 }', '${ len(const) == vlen }', '${ device in (''auto'', ''cpu'', ''cuda'')
    or device[:5] == ''cuda:'' and device[5:].isdecimal() }']
templates:
  imports: 'from gnuradio import cudsp

    from gnuradio import filter

    from gnuradio.filter import firdes'
  make: cudsp.add_const_${type.suffix}((${const}), device=${device})
  callbacks: ['set_k((${const}))']
documentation: 'y = x + k, on vectors.


  k: one constant for each element of the vector.

  device: ''auto'', ''cpu'', ''cuda'' or ''cuda:N''.'
file_format: 1
