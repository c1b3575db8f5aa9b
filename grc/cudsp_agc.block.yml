# SPDX-License-Identifier: GPL-3.0-or-later
# Written by scripts/describe_blocks.py; do not edit.
id: cudsp_agc
label: AGC (cudsp)
category: '[cudsp]/Level'
flags: [python]
parameters:
- id: type
  label: Type
  dtype: enum
  options: [complex, float]
  hide: part
  option_attributes:
    suffix: [cc, ff]
    input: [complex, float]
    output: [complex, float]
- {id: rate, label: Rate, dtype: real, default: 1e-4, hide: none}
- {id: reference, label: Reference, dtype: real, default: '1.0', hide: none}
- {id: gain, label: Gain, dtype: real, default: '1.0', hide: none}
- {id: max_gain, label: Max Gain, dtype: real, default: '65536', hide: none}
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
asserts: ['${ vlen >= 1 }', '${ 0 <= rate }', '${ 0 <= reference }', '${ 0 <= gain }', '${ (vlen)
    * {''complex'': 8, ''float'': 4}[type] <= 2**26 }', '${ device in (''auto'', ''cpu'', ''cuda'')
    or device[:5] == ''cuda:'' and device[5:].isdecimal() }']
templates:
  imports: from gnuradio import cudsp
  make: cudsp.agc_${type.suffix}(${rate}, ${reference}, ${gain}, ${max_gain}, vlen=${vlen}, device=${device})
  callbacks: ['set_rate(${rate})', 'set_reference(${reference})', 'set_gain(${gain})', 'set_max_gain(${max_gain})']
documentation: 'Automatic gain control: y = g x, where the gain g drives the magnitude of y towards
  a reference.


  After each sample, g = max(0, 1 - rate |x|) g + rate reference. A NaN leaves g as it is.


  rate: how quickly g adapts; at least 0.

  reference: the target magnitude of y; at least 0.

  gain: the initial value of g; at least 0.

  max_gain: the largest g; 0 means no limit.

  vlen: samples in an item, each processed as a separate stream.

  device: ''auto'', ''cpu'', ''cuda'' or ''cuda:N''.'
file_format: 1
