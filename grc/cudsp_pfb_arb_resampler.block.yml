# SPDX-License-Identifier: GPL-3.0-or-later
# Written by scripts/describe_blocks.py; do not edit.
id: cudsp_pfb_arb_resampler
label: Polyphase Arbitrary Resampler (cudsp)
category: '[cudsp]/Channelizers and Resamplers'
flags: [python]
parameters:
- id: type
  label: Type
  dtype: enum
  options: [ccc, ccf, fff]
  hide: part
  option_attributes:
    sample: [complex, complex, float]
    taps: [complex_vector, real_vector, real_vector]
- {id: rrate, label: Rate, dtype: real, default: '1.0', hide: none}
- {id: taps, label: Taps, dtype: '${type.taps}', default: '[]', hide: none}
- {id: nfilts, label: Branches, dtype: int, default: '32', hide: none}
- {id: atten, label: Attenuation, dtype: real, default: '100', hide: none}
- {id: samp_delay, label: Sample Delay, dtype: int, default: '0', hide: part}
- id: device
  label: Device
  dtype: string
  default: auto
  options: [auto, cpu, cuda]
  hide: part
inputs:
- {domain: stream, dtype: '${type.sample}'}
outputs:
- {domain: stream, dtype: '${type.sample}'}
asserts: ['${ nfilts >= 1 }', '${ 1 <= atten <= 300 }', '${ samp_delay >= 0 }', '${ 1 / 65536 <= rrate
    <= 65536 }', '${ nfilts <= 65536 }', '${ taps is None or len(taps) <= 2**22 }', '${ device in
    (''auto'', ''cpu'', ''cuda'') or device[:5] == ''cuda:'' and device[5:].isdecimal() }']
templates:
  imports: 'from gnuradio import cudsp

    from gnuradio import filter

    from gnuradio.filter import firdes'
  make: 'cudsp.pfb.arb_resampler_${type}(${rrate}, (${taps}), ${nfilts}, ${atten}, device=${device})

    self.${id}.declare_sample_delay(${samp_delay})'
  callbacks: ['declare_sample_delay(${samp_delay})', 'set_taps((${taps}))', 'set_rate(${rrate})']
documentation: 'Changes the sample rate by any factor, without drift.


  rate: outputs for each input; 1 / 65536 to 65536.

  flt_size: the number of polyphase branches. The taps are at flt_size times the input rate.

  taps: the low-pass filter; None designs one that is flat up to 0.4 of the lower rate.

  atten: the designed filter''s attenuation above 0.6 of the lower rate, in decibels.

  device: ''auto'', ''cpu'', ''cuda'' or ''cuda:N''.'
file_format: 1
