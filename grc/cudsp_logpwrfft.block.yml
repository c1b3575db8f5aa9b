# SPDX-License-Identifier: GPL-3.0-or-later
# Written by scripts/describe_blocks.py; do not edit.
id: cudsp_logpwrfft
label: Log Power FFT (cudsp)
category: '[cudsp]/Spectra'
flags: [python]
parameters:
- id: type
  label: Type
  dtype: enum
  options: [complex, float]
  hide: part
  option_attributes:
    suffix: [c, f]
- {id: sample_rate, label: Sample Rate, dtype: real, default: samp_rate, hide: none}
- {id: fft_size, label: FFT Size, dtype: int, default: '1024', hide: none}
- {id: ref_scale, label: Ref Scale, dtype: real, default: '2', hide: none}
- {id: frame_rate, label: Frame Rate, dtype: real, default: '30', hide: none}
- id: average
  label: Average
  dtype: bool
  default: 'False'
  options: ['False', 'True']
  hide: none
- {id: avg_alpha, label: Avg Alpha, dtype: real, default: '1.0', hide: none}
- id: shift
  label: Shift
  dtype: bool
  default: 'False'
  options: ['False', 'True']
  hide: none
- id: device
  label: Device
  dtype: string
  default: auto
  options: [auto, cpu, cuda]
  hide: part
inputs:
- {domain: stream, dtype: '${type}'}
outputs:
- {domain: stream, dtype: float, vlen: '${fft_size}'}
asserts: ['${ fft_size >= 1 }', '${ fft_size <= 2**23 }', '${ ref_scale > 0 }', '${ frame_rate !=
    0 }', '${ 0 <= avg_alpha <= 1 or not average }', '${ (fft_size) * 4 <= 2**26 }', '${ device in
    (''auto'', ''cpu'', ''cuda'') or device[:5] == ''cuda:'' and device[5:].isdecimal() }']
templates:
  imports: from gnuradio import cudsp
  make: cudsp.logpwrfft_${type.suffix}(${sample_rate}, ${fft_size}, ${ref_scale}, ${frame_rate}, ${avg_alpha},
    bool((${average})), shift=bool((${shift})), device=${device})
  callbacks: ['set_sample_rate(${sample_rate})', 'set_vec_rate(${frame_rate})', 'set_avg_alpha(${avg_alpha})',
    'set_average(bool((${average})))']
documentation: 'The spectrum in decibels of one frame in every few. spectrometer uses every frame.


  sample_rate, frame_rate: the input''s sample rate, and the wanted spectra per second.

  fft_size: 1 to 2**23.

  ref_scale: the peak-to-peak reference; a complex tone of that size reads -3 dB.

  avg_alpha, average: the weight of a new frame in a running mean, and whether that is on.

  win: a function from fft_size to the window; None for Blackman-Harris.

  shift: puts 0 Hz in the middle.

  device: ''auto'', ''cpu'', ''cuda'' or ''cuda:N''.'
file_format: 1
