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
    suffix: [c, f]
    offset: [complex, real]
    input: [complex, float]
    output: [complex, float]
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
- {id: offset, label: Offset, dtype: '${type.offset}', default: '0', hide: none}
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
- {domain: stream, dtype: '${type.output}'}
asserts: ['${ 100 <= waveform.__index__() <= 105 }', '${ samp_rate != 0 or freq == 0 or waveform.__index__()
    == 100 }', '${ device in (''auto'', ''cpu'', ''cuda'') or device[:5] == ''cuda:'' and device[5:].isdecimal()
    }']
templates:
  imports: 'from gnuradio import cudsp

    from gnuradio import analog'
  make: cudsp.sig_source_${type.suffix}(${samp_rate}, ${waveform}, ${freq}, ${amp}, ${offset}, ${phase},
    device=${device})
  callbacks: ['set_sampling_freq(${samp_rate})', 'set_waveform(${waveform})', 'set_frequency(${freq})',
    'set_amplitude(${amp})', 'set_offset(${offset})', 'set_phase(${phase})']
documentation: "A periodic wave whose phase does not drift.\n\ny = ampl * wave + offset. For a constant,\
  \ the sample rate and the frequency are not used, and\nmay be 0.\nThe message port cmd takes a dict\
  \ or a pair with the keys freq, ampl, offset and phase.\n\nsampling_freq: the sample rate, in hertz.\n\
  waveform: analog.GR_CONST_WAVE (100), or SIN, COS, SQR, TRI or SAW (101 to 105) in place of\n  \
  \  CONST.\nwave_freq: the frequency, in hertz.\nampl: the amplitude.\noffset: a constant that is\
  \ added to the wave.\nphase: the phase of the next sample, in radians.\ndevice: 'auto', 'cpu', 'cuda'\
  \ or 'cuda:N'."
file_format: 1
