# SPDX-License-Identifier: GPL-3.0-or-later
# Written by scripts/describe_blocks.py; do not edit.
id: cudsp_pwr_squelch
label: Power Squelch (cudsp)
category: '[cudsp]/Detection'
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
- id: gate
  label: Gate
  dtype: enum
  options: ['False', 'True']
  hide: part
- {id: threshold, label: Threshold, dtype: real, default: '-40', hide: none}
- {id: alpha, label: Alpha, dtype: real, default: '0.0001', hide: none}
- {id: ramp, label: Ramp, dtype: int, default: '0', hide: none}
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
asserts: ['${ vlen >= 1 }', '${ 0 <= alpha <= 1 }', '${ 0 <= ramp }', '${ vlen == 1 or str(gate) ==
    ''False'' }', '${ (vlen) * {''complex'': 8, ''float'': 4}[type] <= 2**26 }', '${ device in (''auto'',
    ''cpu'', ''cuda'') or device[:5] == ''cuda:'' and device[5:].isdecimal() }']
templates:
  imports: from gnuradio import cudsp
  make: cudsp.pwr_squelch_${type.suffix}(${threshold}, ${alpha}, ${ramp}, ${gate}, vlen=${vlen}, device=${device})
  callbacks: ['set_threshold(${threshold})', 'set_alpha(${alpha})', 'set_ramp(${ramp})', 'set_gate(${gate})']
documentation: 'Mutes a stream while its mean power is below a threshold, or leaves those samples
  out.


  The mean is p[n] = alpha |x[n]|^2 + (1 - alpha) p[n - 1]. A block with one stream tags each

  burst with squelch_sob and squelch_eob.


  db: the mean power at which the squelch opens, where a power of 1.0 is 0 dB, in dB.

  alpha: the weight of a new sample in the mean; 0 to 1.

  ramp: the length in samples of the fade in and the fade out; at least 0.

  gate: if True, muted samples are dropped instead of set to zero. This needs a single stream.

  vlen: samples in an item, each processed as a separate stream.

  device: ''auto'', ''cpu'', ''cuda'' or ''cuda:N''.'
file_format: 1
