# SPDX-License-Identifier: GPL-3.0-or-later
logpwrfft_with_win:
  python: logpwrfft.logpwrfft_{c,f}
  category: Spectra
  stock: {module: fft, grc: logpwrfft_x, cost: 5}
  grc:
    id: logpwrfft
    label: Log Power FFT
    menus: {type: {options: [complex, float], suffix: [c, f]}}
    fields: {sample_rate: real = samp_rate, fft_size: int = 1024, ref_scale: real = 2,
             frame_rate: real = 30, average: bool = False | True, avg_alpha: real = 1.0,
             shift: bool = False | True}
    inputs: [['${type}']]
    outputs: [[float, '${fft_size}']]
    make: >-
      logpwrfft_${type.suffix}(${sample_rate}, ${fft_size}, ${ref_scale}, ${frame_rate},
      ${avg_alpha}, bool((${average})), shift=bool((${shift})))
    callbacks: ['set_sample_rate(${sample_rate})', 'set_vec_rate(${frame_rate})',
                'set_avg_alpha(${avg_alpha})', 'set_average(bool((${average})))']
    asserts: [fft_size <= 2**23, ref_scale > 0, frame_rate != 0,
              0 <= avg_alpha <= 1 or not average]
