# SPDX-License-Identifier: GPL-3.0-or-later
# Written by scripts/describe_blocks.py; do not edit.
id: cudsp_iir_filter
label: IIR Filter (cudsp)
category: '[cudsp]/Filters'
flags: [python]
parameters:
- id: type
  label: Type
  dtype: enum
  options: [ffd, ccf, ccd, ccc, ccz]
  option_labels: [Float->Float (Double Taps), Complex->Complex (Float Taps), Complex->Complex (Double
      Taps), Complex->Complex (Complex Taps), Complex->Complex (Complex Double Taps)]
  hide: part
  option_attributes:
    suffix: [ffd, ccf, ccd, ccc, ccz]
    fftaps: [real_vector, real_vector, real_vector, complex_vector, complex_vector]
    fbtaps: [real_vector, real_vector, real_vector, complex_vector, complex_vector]
    input: [float, complex, complex, complex, complex]
    output: [float, complex, complex, complex, complex]
- id: oldstyle
  label: Oldstyle
  dtype: enum
  options: ['True', 'False']
  hide: part
- {id: fftaps, label: Feed-forward Taps, dtype: '${type.fftaps}', default: '[1]', hide: none}
- {id: fbtaps, label: Feedback Taps, dtype: '${type.fbtaps}', default: '[1]', hide: none}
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
asserts: ['${ vlen >= 1 }', '${ 0 < len(fftaps) <= 2**22 }', '${ len(fbtaps) <= 1024 }', '${ (vlen)
    * {''ffd'': 4, ''ccf'': 8, ''ccd'': 8, ''ccc'': 8, ''ccz'': 8}[type] <= 2**26 }', '${ device in
    (''auto'', ''cpu'', ''cuda'') or device[:5] == ''cuda:'' and device[5:].isdecimal() }']
templates:
  imports: 'from gnuradio import cudsp

    from gnuradio import filter

    from gnuradio.filter import firdes'
  make: cudsp.iir_filter_${type.suffix}((${fftaps}), (${fbtaps}), ${oldstyle}, vlen=${vlen}, device=${device})
  callbacks: ['set_taps((${fftaps}), (${fbtaps}))']
documentation: "An IIR filter, computed with at least 46 bits of precision.\n\ny[n] = the sum of fftaps[k]\
  \ x[n - k], plus or minus the sum from k = 1 of fbtaps[k] y[n - k].\nWith feedback, a NaN makes\
  \ all later outputs NaN.\n\nfftaps: the feed-forward taps, like SciPy's b; an empty list gives zeros.\n\
  fbtaps: up to 1024 feedback taps; an empty list means no feedback. A block ignores the first\n \
  \   tap, as the stock block does. On arrays with oldstyle=False, the first tap divides all taps,\n\
  \    as in SciPy's lfilter.\noldstyle: if True, the feedback is added. If False it is subtracted,\
  \ as with SciPy's a.\nvlen: samples in an item, each processed as a separate stream.\ndevice: 'auto',\
  \ 'cpu', 'cuda' or 'cuda:N'."
file_format: 1
