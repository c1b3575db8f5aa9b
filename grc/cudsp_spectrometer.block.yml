# SPDX-License-Identifier: GPL-3.0-or-later
# Written by scripts/describe_blocks.py; do not edit.
id: cudsp_spectrometer
label: Spectrometer (cudsp)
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
- id: mode
  label: Mode
  dtype: enum
  options: [mean, max]
  hide: part
- id: db
  label: Decibels
  dtype: enum
  options: ['True', 'False']
  hide: part
- id: shift
  label: Shift
  dtype: enum
  options: ['True', 'False']
  hide: part
- {id: fft_size, label: FFT Size, dtype: int, default: '1024', hide: none}
- {id: averages, label: Averages, dtype: int, default: '1', hide: none}
- {id: window, label: Window, dtype: real_vector, default: '[]', hide: none}
- {id: overlap, label: Overlap, dtype: int, default: '0', hide: none}
- {id: input_scale, label: Input Scale, dtype: real, default: '1.0', hide: none}
- id: device
  label: Device
  dtype: string
  default: auto
  options: [auto, cpu, cuda]
  hide: part
inputs:
- {domain: stream, dtype: '${input_type.port}', vlen: '${input_type.vlen}'}
outputs:
- {domain: stream, dtype: float, vlen: '${fft_size}'}
asserts: ['${ 1 <= fft_size <= 2**23 }', '${ 1 <= averages }', '${ len(window) == 0 or len(window)
    == fft_size and sum(window) != 0 }', '${ 0 <= overlap < fft_size }', '${ device in (''auto'',
    ''cpu'', ''cuda'') or device[:5] == ''cuda:'' and device[5:].isdecimal() }']
templates:
  imports: 'from gnuradio import cudsp

    from gnuradio.fft import window'
  make: cudsp.spectrometer(${fft_size}, ${averages}, (${window}), ${overlap}, '${mode}', ${db}, ${shift},
    '${input_type}', ${input_scale}, device=${device})
  callbacks: ['set_averages(${averages})', 'set_window((${window}))']
documentation: "Power spectra that use every sample.\n\nFrame i starts at sample i (fft_size - overlap),\
  \ and gives\n|FFT(window * input_scale * x)|**2 / sum(window)**2, so a tone of amplitude 1 on a\
  \ bin reads\n0 dB. One vector comes out for each `averages` frames.\n\nfft_size: samples in a frame;\
  \ 1 to 2**23.\naverages: the frames that make one spectrum. After a change, a spectrum that already\
  \ has this\n    many ends with the next frame; at least 1.\nwindow: fft_size weights; None for a\
  \ Hann window.\noverlap: samples that a frame shares with the next.\nmode: 'mean' or 'max', over\
  \ the frames.\ndb: gives decibels, down to -379.3.\nshift: puts 0 Hz in the middle.\ninput_type:\
  \ 'fc32', 'sc16', 'sc8' or, for real samples, 'f32'; one sample an item.\ninput_scale: a factor\
  \ on the samples, such as 1 / 32768 for sc16.\ndevice: 'auto', 'cpu', 'cuda' or 'cuda:N'."
file_format: 1
