# SPDX-License-Identifier: GPL-3.0-or-later
# Written by scripts/describe_blocks.py; do not edit.
id: cudsp_mmse_resampler
label: Fractional Resampler (cudsp)
category: '[cudsp]/Channelizers and Resamplers'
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
- {id: phase_shift, label: Phase Shift, dtype: real, default: '0', hide: none}
- {id: resamp_ratio, label: Resamp Ratio, dtype: real, default: '1.0', hide: none}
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
- {domain: message, id: msg_in, optional: true}
outputs:
- {domain: stream, dtype: '${type.output}', vlen: '${vlen}'}
asserts: ['${ vlen >= 1 }', '${ 0 <= phase_shift <= 1 }', '${ 1 / 65536 <= resamp_ratio <= 65536 }',
  '${ (vlen) * {''complex'': 8, ''float'': 4}[type] <= 2**26 }', '${ device in (''auto'', ''cpu'',
    ''cuda'') or device[:5] == ''cuda:'' and device[5:].isdecimal() }']
templates:
  imports: from gnuradio import cudsp
  make: cudsp.mmse_resampler_${type.suffix}(${phase_shift}, ${resamp_ratio}, vlen=${vlen}, device=${device})
  callbacks: ['set_resamp_ratio(${resamp_ratio})']
documentation: 'y[m] = x(3 + phase_shift + m resamp_ratio), with no anti-aliasing filter.


  Its error is under -55 dB up to 0.3 of the input rate. The message port `msg_in` takes a dict

  of `resamp_ratio` and `mu`. There is no second input for a stream of ratios.


  phase_shift: the initial fractional offset in samples; 0 to 1.

  resamp_ratio: inputs for each output; 1 / 65536 to 65536.

  vlen: samples in an item, each processed as a separate stream.

  device: ''auto'', ''cpu'', ''cuda'' or ''cuda:N''.'
file_format: 1
