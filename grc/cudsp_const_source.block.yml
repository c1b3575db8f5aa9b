# SPDX-License-Identifier: GPL-3.0-or-later
# Written by scripts/describe_blocks.py; do not edit.
id: cudsp_const_source
label: Constant Source (cudsp)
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
    number: [complex, real]
- {id: const, label: Const, dtype: '${type.number}', default: '0', hide: none}
- id: device
  label: Device
  dtype: string
  default: auto
  options: [auto, cpu, cuda]
  hide: part
outputs:
- {domain: stream, dtype: '${type}'}
asserts: ['${ device in (''auto'', ''cpu'', ''cuda'') or device[:5] == ''cuda:'' and device[5:].isdecimal()
    }']
templates:
  imports: 'from gnuradio import cudsp

    from gnuradio import analog'
  make: cudsp.sig_source_${type.suffix}(0, analog.GR_CONST_WAVE, 0, 0, ${const}, device=${device})
  callbacks: ['set_offset(${const})']
documentation: Outputs a constant value.
file_format: 1
