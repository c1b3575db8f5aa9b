# SPDX-License-Identifier: GPL-3.0-or-later
# Written by scripts/describe_blocks.py; do not edit.
id: cudsp_sig_source
label: Signal Source (cudsp)
category: '[cudsp]/Sources and Sinks'
flags: [python]
parameters:
- id: type
  label: Type
  dtype: enum
  options: [complex, float]
  hide: part
  option_attributes:
    fcn: [c, f]
    number: [complex, real]
    numbers: [complex_vector, real_vector]
- {id: samp_rate, label: Samp Rate, dtype: real, default: samp_rate, hide: none}
- id: waveform
  label: Waveform
  dtype: raw
  default: analog.GR_COS_WAVE
  options: [analog.GR_COS_WAVE, analog.GR_SIN_WAVE, analog.GR_CONST_WAVE, analog.GR_SQR_WAVE, analog.GR_TRI_WAVE,
    analog.GR_SAW_WAVE]
  hide: none
- {id: freq, label: Freq, dtype: real, default: '1000', hide: none}
- {id: amp, label: Amplitude, dtype: real, default: '1', hide: none}
- {id: offset, label: Offset, dtype: '${type.number}', default: '0', hide: none}
- {id: phase, label: Phase, dtype: real, default: '0', hide: none}
- id: showports
  label: Show Message Ports
  dtype: bool
  default: 'True'
  options: ['True', 'False']
  hide: part
- id: device
  label: Device
  dtype: string
  default: auto
  options: [auto, cpu, cuda]
  hide: part
inputs:
- {domain: message, id: cmd, optional: true, hide: '${ not showports }'}
outputs:
- {domain: stream, dtype: '${type}'}
asserts: ['${ 100 <= waveform.__index__() <= 105 }', '${ samp_rate != 0 or freq == 0 or waveform.__index__()
    == 100 }', '${ device in (''auto'', ''cpu'', ''cuda'') or device[:5] == ''cuda:'' and device[5:].isdecimal()
    }']
templates:
  imports: 'from gnuradio import cudsp

    from gnuradio import analog

    from gnuradio import filter

    from gnuradio.filter import firdes'
  make: cudsp.sig_source_${type.fcn}(${samp_rate}, ${waveform}, ${freq}, ${amp}, ${offset}, ${phase},
    device=${device})
  callbacks: ['set_sampling_freq(${samp_rate})', 'set_waveform(${waveform})', 'set_frequency(${freq})',
    'set_amplitude(${amp})', 'set_offset(${offset})', 'set_phase(${phase})']
documentation: 'A periodic wave whose phase does not drift.


  sampling_freq, wave_freq: in hertz. A constant needs neither, so both may be 0.

  waveform: analog.GR_CONST_WAVE, or SIN, COS, SQR, TRI or SAW in place of CONST.

  ampl, offset: y = ampl wave + offset.

  phase: in radians, at the next sample.

  device: ''auto'', ''cpu'', ''cuda'' or ''cuda:N''.'
file_format: 1
