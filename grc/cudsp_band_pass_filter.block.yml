# SPDX-License-Identifier: GPL-3.0-or-later
# Written by scripts/describe_blocks.py; do not edit.
id: cudsp_band_pass_filter
label: Band Pass Filter (cudsp)
category: '[cudsp]/Filters'
flags: [python]
parameters:
- id: type
  label: Type
  dtype: enum
  options: [fir_filter_ccf, interp_fir_filter_ccf, fir_filter_fff, interp_fir_filter_fff, fir_filter_ccc,
    interp_fir_filter_ccc, fir_filter_fcc, interp_fir_filter_fcc]
  hide: part
  option_attributes:
    input: [complex, complex, float, float, complex, complex, float, float]
    output: [complex, complex, float, float, complex, complex, complex, complex]
    block: [fft_filter_ccf, interp_fir_filter_ccf, fft_filter_fff, interp_fir_filter_fff, fft_filter_ccc,
      interp_fir_filter_ccc, fft_filter_fcc, interp_fir_filter_fcc]
    kind: ['', '', '', '', complex_, complex_, complex_, complex_]
- {id: decim, label: Decimation, dtype: int, default: '1', hide: '${ ''all'' if str(type).startswith(''interp'')
    else ''none'' }'}
- {id: interp, label: Interpolation, dtype: int, default: '1', hide: '${ ''none'' if str(type).startswith(''interp'')
    else ''all'' }'}
- {id: gain, label: Gain, dtype: real, default: '1', hide: none}
- {id: samp_rate, label: Samp Rate, dtype: real, default: samp_rate, hide: none}
- {id: vlen, label: Vector Length, dtype: int, default: '1', hide: '${ ''part'' if vlen == 1 else
    ''none'' }'}
- {id: low_cutoff_freq, label: Low Cutoff Freq, dtype: real, default: samp_rate / 8, hide: none}
- {id: high_cutoff_freq, label: High Cutoff Freq, dtype: real, default: samp_rate / 4, hide: none}
- {id: width, label: Transition Width, dtype: real, default: samp_rate / 16, hide: none}
- id: win
  label: Window
  dtype: raw
  default: window.WIN_HAMMING
  options: [window.WIN_HAMMING, window.WIN_HANN, window.WIN_BLACKMAN, window.WIN_BLACKMAN_hARRIS,
    window.WIN_RECTANGULAR, window.WIN_KAISER]
  hide: none
- {id: beta, label: Beta, dtype: real, default: '6.76', hide: none}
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
asserts: ['${ decim >= 1 }', '${ interp >= 1 }', '${ vlen >= 1 }', '${ (-samp_rate / 2 if type.kind
    else 0) < low_cutoff_freq <= high_cutoff_freq <= samp_rate / 2 }', '${ width > 0 }', '${ samp_rate
    * (2.41 if win == win.WIN_HAMMING else 0.95) <= width * 2**22 }', '${ (interp if ''interp'' in
    type else decim) <= 2**22 }', '${ win.__class__.__name__ == ''win_type'' and beta >= 0 }', '${
    (vlen) * {''fir_filter_ccf'': 8, ''interp_fir_filter_ccf'': 8, ''fir_filter_fff'': 4, ''interp_fir_filter_fff'':
    4, ''fir_filter_ccc'': 8, ''interp_fir_filter_ccc'': 8, ''fir_filter_fcc'': 4, ''interp_fir_filter_fcc'':
    4}[type] <= 2**26 }', '${ (vlen) * {''fir_filter_ccf'': 8, ''interp_fir_filter_ccf'': 8, ''fir_filter_fff'':
    4, ''interp_fir_filter_fff'': 4, ''fir_filter_ccc'': 8, ''interp_fir_filter_ccc'': 8, ''fir_filter_fcc'':
    8, ''interp_fir_filter_fcc'': 8}[type] <= 2**26 }', '${ device in (''auto'', ''cpu'', ''cuda'')
    or device[:5] == ''cuda:'' and device[5:].isdecimal() }']
templates:
  imports: 'from gnuradio import cudsp

    from gnuradio.fft import window

    from gnuradio import filter

    from gnuradio.filter import firdes'
  make: cudsp.${type.block}(${ interp if str(type).startswith('interp') else decim }, firdes.${type.kind}band_pass(${gain},
    ${samp_rate}, ${low_cutoff_freq}, ${high_cutoff_freq}, ${width}, ${win}, ${beta}), vlen=${vlen},
    device=${device})
  callbacks: ['set_taps(firdes.${type.kind}band_pass(${gain}, ${samp_rate}, ${low_cutoff_freq}, ${high_cutoff_freq},
      ${width}, ${win}, ${beta}))']
documentation: An FIR filter that firdes designs from these fields, and redesigns whenever a field
  changes. Frequencies are in hertz, and Samp Rate is the higher of the block's two rates.
file_format: 1
