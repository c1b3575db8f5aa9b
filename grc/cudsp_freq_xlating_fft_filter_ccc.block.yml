# SPDX-License-Identifier: GPL-3.0-or-later
# Written by scripts/describe_blocks.py; do not edit.
id: cudsp_freq_xlating_fft_filter_ccc
label: Frequency Xlating FFT Filter (cudsp)
category: '[cudsp]/Filters'
flags: [python]
parameters:
- {id: decim, label: Decimation, dtype: int, default: '1', hide: none}
- {id: taps, label: Taps, dtype: complex_vector, default: '[1]', hide: none}
- {id: center_freq, label: Center Freq, dtype: real, default: '0', hide: none}
- {id: samp_rate, label: Samp Rate, dtype: real, default: samp_rate, hide: none}
- {id: samp_delay, label: Sample Delay, dtype: int, default: '0', hide: part}
- {id: nthreads, label: Threads, dtype: int, default: '1', hide: part}
- id: device
  label: Device
  dtype: string
  default: auto
  options: [auto, cpu, cuda]
  hide: part
inputs:
- {domain: stream, dtype: complex}
outputs:
- {domain: stream, dtype: complex}
asserts: ['${ samp_delay >= 0 }', '${ nthreads >= 1 }', '${ 1 <= decim <= 2**22 }', '${ len(taps)
    > 0 }', '${ samp_rate != 0 }', '${ taps is None or len(taps) <= 2**22 }', '${ device in (''auto'',
    ''cpu'', ''cuda'') or device[:5] == ''cuda:'' and device[5:].isdecimal() }']
templates:
  imports: 'from gnuradio import cudsp

    from gnuradio import filter

    from gnuradio.filter import firdes'
  make: 'cudsp.freq_xlating_fft_filter_ccc(${decim}, (${taps}), ${center_freq}, ${samp_rate}, device=${device})

    self.${id}.declare_sample_delay(${samp_delay})'
  callbacks: ['declare_sample_delay(${samp_delay})', 'set_taps((${taps}))', 'set_center_freq(${center_freq})']
documentation: 'Moves a band to 0 Hz, then works as fft_filter.


  A change of frequency keeps the phase and the past input.


  decim: inputs for each output; 1 to 2**22.

  taps: 1 to 2**22 taps of the baseband filter, centred on 0 Hz, at the input rate.

  center_freq: the centre frequency of the band, in hertz.

  samp_rate: the input''s sample rate, in hertz.

  device: ''auto'', ''cpu'', ''cuda'' or ''cuda:N''.'
file_format: 1
