# SPDX-License-Identifier: GPL-3.0-or-later
# Written by scripts/describe_blocks.py; do not edit.
id: cudsp_freq_xlating_fir_filter
label: Frequency Xlating FIR Filter (cudsp)
category: '[cudsp]/Filters'
flags: [python]
parameters:
- id: type
  label: Type
  dtype: enum
  options: [ccc, ccf, fcc, fcf, scc, scf]
  option_labels: [Complex->Complex (Complex Taps), Complex->Complex (Float Taps), Float->Complex (Complex
      Taps), Float->Complex (Float Taps), Short->Complex (Complex Taps), Short->Complex (Float Taps)]
  hide: part
  option_attributes:
    suffix: [ccc, ccf, fcc, fcf, scc, scf]
    taps: [complex_vector, real_vector, complex_vector, real_vector, complex_vector, real_vector]
    input: [complex, complex, float, float, short, short]
- {id: decim, label: Decimation, dtype: int, default: '1', hide: none}
- {id: taps, label: Taps, dtype: '${type.taps}', default: '[1]', hide: none}
- {id: center_freq, label: Center Freq, dtype: real, default: '0', hide: none}
- {id: samp_rate, label: Samp Rate, dtype: real, default: samp_rate, hide: none}
- id: device
  label: Device
  dtype: string
  default: auto
  options: [auto, cpu, cuda]
  hide: part
inputs:
- {domain: stream, dtype: '${type.input}'}
- {domain: message, id: freq, optional: true}
outputs:
- {domain: stream, dtype: complex}
asserts: ['${ 1 <= decim <= 2**22 }', '${ len(taps) > 0 }', '${ samp_rate != 0 }', '${ taps is None
    or len(taps) <= 2**22 }', '${ device in (''auto'', ''cpu'', ''cuda'') or device[:5] == ''cuda:''
    and device[5:].isdecimal() }']
templates:
  imports: 'from gnuradio import cudsp

    from gnuradio import filter

    from gnuradio.filter import firdes'
  make: cudsp.freq_xlating_fir_filter_${type.suffix}(${decim}, (${taps}), ${center_freq}, ${samp_rate},
    device=${device})
  callbacks: ['set_taps((${taps}))', 'set_center_freq(${center_freq})']
documentation: 'Moves a band to 0 Hz, filters and decimates.


  The phase is continuous through a change of frequency.

  In a flowgraph, either setter puts a freq tag on the next output.

  The message port freq takes a dict with the key freq, or a pair whose second element is a

  frequency.


  decimation: inputs for each output; 1 to 2**22.

  taps: 1 to 2**22 taps of the baseband filter, centred on 0 Hz, at the input rate.

  center_freq: the centre frequency of the band, in hertz.

  sampling_freq: the input''s sample rate, in hertz.

  device: ''auto'', ''cpu'', ''cuda'' or ''cuda:N''.'
file_format: 1
