# SPDX-License-Identifier: GPL-3.0-or-later
# Written by scripts/describe_blocks.py; do not edit.
id: cudsp_hilbert_fc
label: Hilbert (cudsp)
category: '[cudsp]/Filters'
flags: [python]
parameters:
- {id: num_taps, label: Num Taps, dtype: int, default: '65', hide: part}
- id: win
  label: Window
  dtype: raw
  default: window.WIN_HAMMING
  options: [window.WIN_HAMMING, window.WIN_HANN, window.WIN_BLACKMAN, window.WIN_BLACKMAN_hARRIS,
    window.WIN_RECTANGULAR, window.WIN_KAISER]
  hide: none
- {id: beta, label: Beta, dtype: real, default: '6.76', hide: none}
- {id: vlen, label: Vector Length, dtype: int, default: '1', hide: '${ ''part'' if vlen == 1 else
    ''none'' }'}
- id: device
  label: Device
  dtype: string
  default: auto
  options: [auto, cpu, cuda]
  hide: part
inputs:
- {domain: stream, dtype: float, vlen: '${vlen}'}
outputs:
- {domain: stream, dtype: complex, vlen: '${vlen}'}
asserts: ['${ vlen >= 1 }', '${ 2 <= num_taps <= 2**22 - 1 }', '${ win.__class__.__name__ == ''win_type''
    and beta >= 0 }', '${ (vlen) * 4 <= 2**26 }', '${ (vlen) * 8 <= 2**26 }', '${ device in (''auto'',
    ''cpu'', ''cuda'') or device[:5] == ''cuda:'' and device[5:].isdecimal() }']
templates:
  imports: 'from gnuradio import cudsp

    from gnuradio.fft import window

    from gnuradio import filter

    from gnuradio.filter import firdes'
  make: cudsp.hilbert_fc(${num_taps}, ${win}, ${beta}, vlen=${vlen}, device=${device})
  callbacks: []
documentation: 'Makes the analytic signal, which has only the positive frequencies.


  It is the input, delayed by half the filter''s length, plus j times its Hilbert transform.


  ntaps: the filter''s length; an even number is raised by one; 2 to 2**22 - 1.

  window: as for firdes.hilbert, from WIN_HAMMING (0) to WIN_TUKEY (15).

  param: the shape of a Kaiser, exponential, Gaussian or Tukey window.

  vlen: samples in an item, each processed as a separate stream.

  device: ''auto'', ''cpu'', ''cuda'' or ''cuda:N''.'
file_format: 1
