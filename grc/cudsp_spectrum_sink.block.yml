# SPDX-License-Identifier: GPL-3.0-or-later
# Written by scripts/describe_blocks.py; do not edit.
id: cudsp_spectrum_sink
label: Spectrum Sink (cudsp)
category: '[cudsp]/Spectra'
flags: [python]
parameters:
- id: input_type
  label: Input Type
  dtype: enum
  options: [fc32, sc16, sc8, f32]
  hide: part
  option_attributes:
    port: [complex, short, byte, float]
    vlen: [1, 2, 2, 1]
- {id: name, label: Name, dtype: string, default: '', hide: none}
- {id: samp_rate, label: Samp Rate, dtype: real, default: samp_rate, hide: none}
- {id: center_freq, label: Center Freq, dtype: real, default: '0', hide: none}
- {id: fft_size, label: FFT Size, dtype: int, default: '4096', hide: none}
- {id: frame_rate, label: Frame Rate, dtype: real, default: '20', hide: none}
- {id: window, label: Window, dtype: real_vector, default: '[]', hide: none}
- {id: overlap, label: Overlap, dtype: int, default: '0', hide: none}
- {id: input_scale, label: Input Scale, dtype: raw, default: '', hide: none}
- {id: ymin, label: Lowest Level, dtype: real, default: '-140', hide: part}
- {id: ymax, label: Highest Level, dtype: real, default: '10', hide: part}
- {id: gui_hint, label: GUI Hint, dtype: gui_hint, default: '', hide: part}
- {id: peak_decay, label: Peak Decay, dtype: real, default: '0', hide: none}
- id: device
  label: Device
  dtype: string
  default: auto
  options: [auto, cpu, cuda]
  hide: part
inputs:
- {domain: stream, dtype: '${input_type.port}', vlen: '${input_type.vlen}'}
asserts: ['${ fft_size >= 1 }', '${ len(window) == 0 or len(window) == fft_size and sum(window) !=
    0 }', '${ 0 <= overlap < fft_size }', '${ samp_rate > 0 }', '${ 0 < frame_rate <= 1000 }', '${
    ymin < ymax }', '${ input_scale is None or float(input_scale) == input_scale }', '${ device in
    (''auto'', ''cpu'', ''cuda'') or device[:5] == ''cuda:'' and device[5:].isdecimal() }']
templates:
  imports: 'from gnuradio import cudsp

    from PyQt5 import Qt, sip

    from gnuradio.fft import window'
  make: 'cudsp.spectrum_sink(${samp_rate}, ${fft_size}, ${center_freq}, ${frame_rate}, (${window}),
    ${overlap}, ''${input_type}'', ${input_scale or None}, abs(${peak_decay}), ${name}, device=${device})

    self.${id}.set_level_range(${ymin}, ${ymax})

    self._${id}_win = sip.wrapinstance(self.${id}.qwidget(), Qt.QWidget)

    ${ gui_hint() % (''self._%s_win'' % id) }'
  callbacks: ['set_level_range(${ymin}, ${ymax})', 'set_frequency_range(${center_freq}, ${samp_rate})',
    'set_peak_decay(abs(${peak_decay}))']
documentation: 'Draws the mean power and the peak of every sample, against frequency.


  peak_decay: how fast the peak trace falls, in dB per second; 0 holds it.

  samp_rate, center_freq: the input''s sample rate and centre frequency, in hertz.

  fft_size, window, overlap, input_type: the same as for spectrometer.

  input_scale: a factor on the samples. With None, the full scale of integers reads 0 dB.

  frame_rate: updates per second. Each covers all the samples since the one before.

  name: the plot''s title.

  device: ''auto'', ''cpu'', ''cuda'' or ''cuda:N''.'
file_format: 1
