# SPDX-License-Identifier: GPL-3.0-or-later
# Written by scripts/describe_blocks.py; do not edit.
id: cudsp_rational_resampler
label: Rational Resampler (cudsp)
category: '[cudsp]/Filters'
flags: [python]
parameters:
- id: type
  label: Type
  dtype: enum
  options: [ccf, ccc, fff, fcc]
  option_labels: [Complex->Complex (Float Taps), Complex->Complex (Complex Taps), Float->Float (Float
      Taps), Float->Complex (Complex Taps)]
  hide: part
  option_attributes:
    suffix: [ccf, ccc, fff, fcc]
    taps: [real_vector, complex_vector, real_vector, complex_vector]
    input: [complex, complex, float, float]
    output: [complex, complex, float, complex]
- {id: interp, label: Interpolation, dtype: int, default: '1', hide: none}
- {id: decim, label: Decimation, dtype: int, default: '1', hide: none}
- {id: taps, label: Taps, dtype: '${type.taps}', default: '[]', hide: none}
- {id: fbw, label: Fbw, dtype: real, default: '0', hide: none}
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
asserts: ['${ interp >= 1 }', '${ decim >= 1 }', '${ vlen >= 1 }', '${ max(interp, decim) <= 2**22
    * (1 if len(taps) > 0 else __import__(''math'').gcd(interp, decim)) }', '${ len(taps) > 0 or fbw
    < 0.5 }', '${ taps is None or len(taps) <= 2**22 }', '${ (vlen) * {''ccf'': 8, ''ccc'': 8, ''fff'':
    4, ''fcc'': 4}[type] <= 2**26 }', '${ (vlen) * {''ccf'': 8, ''ccc'': 8, ''fff'': 4, ''fcc'': 8}[type]
    <= 2**26 }', '${ device in (''auto'', ''cpu'', ''cuda'') or device[:5] == ''cuda:'' and device[5:].isdecimal()
    }']
templates:
  imports: 'from gnuradio import cudsp

    from gnuradio import filter

    from gnuradio.filter import firdes'
  make: cudsp.rational_resampler_${type.suffix}(${interp}, ${decim}, (${taps}), ${fbw}, vlen=${vlen},
    device=${device})
  callbacks: ['set_taps((${taps}))']
documentation: "Changes the sample rate by interpolation / decimation.\n\nIf u is the output of interp_fir_filter\
  \ and K is the number of taps per phase, y[m] = u[(K - 1)\nL + mM]:\nthe filter's start-up transient\
  \ is skipped.\n\ninterpolation: L; 1 to 2**22.\ndecimation: M; 1 to 2**22.\ntaps: up to 2**22 taps,\
  \ at L times the input rate. If there are none, L and M are divided by\n    their common factor\
  \ and a low-pass filter is designed.\nfractional_bw: the passband edge of the designed filter, as\
  \ a fraction of the lower sample rate;\n    under 0.5. Zero or less means 0.4.\nvlen: samples in\
  \ an item, each processed as a separate stream.\ndevice: 'auto', 'cpu', 'cuda' or 'cuda:N'."
file_format: 1
