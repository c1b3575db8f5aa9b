# SPDX-License-Identifier: GPL-3.0-or-later
# Written by scripts/describe_blocks.py; do not edit.
id: cudsp_fir_filter
label: Decimating FIR Filter (cudsp)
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
- {id: decim, label: Decimation, dtype: int, default: '1', hide: none}
- {id: taps, label: Taps, dtype: '${type.taps}', default: '[1]', hide: none}
- {id: vlen, label: Vector Length, dtype: int, default: '1', hide: '${ ''part'' if vlen == 1 else
    ''none'' }'}
- {id: samp_delay, label: Sample Delay, dtype: int, default: '0', hide: part}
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
asserts: ['${ vlen >= 1 }', '${ samp_delay >= 0 }', '${ 1 <= decim <= 2**22 }', '${ len(taps) > 0
    }', '${ taps is None or len(taps) <= 2**22 }', '${ (vlen) * {''ccf'': 8, ''ccc'': 8, ''fff'':
    4, ''fcc'': 4}[type] <= 2**26 }', '${ (vlen) * {''ccf'': 8, ''ccc'': 8, ''fff'': 4, ''fcc'': 8}[type]
    <= 2**26 }', '${ device in (''auto'', ''cpu'', ''cuda'') or device[:5] == ''cuda:'' and device[5:].isdecimal()
    }']
templates:
  imports: 'from gnuradio import cudsp

    from gnuradio import filter

    from gnuradio.filter import firdes'
  make: 'cudsp.fir_filter_${type.suffix}(${decim}, (${taps}), vlen=${vlen}, device=${device})

    self.${id}.declare_sample_delay(${samp_delay})'
  callbacks: ['declare_sample_delay(${samp_delay})', 'set_taps((${taps}))']
documentation: 'Decimating FIR filter: y[m] = sum over k of taps[k] x[mM - k].


  It is exact on small integers. For long taps, fft_filter is much quicker.


  decimation: M, inputs for each output; 1 to 2**22.

  taps: 1 to 2**22 taps, at the input rate.

  vlen: samples in an item, each processed as a separate stream.

  device: ''auto'', ''cpu'', ''cuda'' or ''cuda:N''.'
file_format: 1
