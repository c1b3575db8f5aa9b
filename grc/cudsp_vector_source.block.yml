# SPDX-License-Identifier: GPL-3.0-or-later
# Written by scripts/describe_blocks.py; do not edit.
id: cudsp_vector_source
label: Vector Source (cudsp)
category: '[cudsp]/Sources and Sinks'
flags: [python]
parameters:
- id: type
  label: Type
  dtype: enum
  options: [complex, float, int, short, byte]
  hide: part
  option_attributes:
    suffix: [c, f, i, s, b]
    vector: [complex_vector, real_vector, int_vector, int_vector, int_vector]
    input: [complex, float, int, short, byte]
    output: [complex, float, int, short, byte]
- id: repeat
  label: Repeat
  dtype: enum
  options: ['True', 'False']
  hide: part
- {id: vector, label: Vector, dtype: raw, default: '[0, 0, 0]', hide: none}
- {id: vlen, label: Vector Length, dtype: int, default: '1', hide: '${ ''part'' if vlen == 1 else
    ''none'' }'}
- {id: tags, label: Tags, dtype: raw, default: '[]', hide: none}
- id: device
  label: Device
  dtype: string
  default: auto
  options: [auto, cpu, cuda]
  hide: part
outputs:
- {domain: stream, dtype: '${type.output}', vlen: '${vlen}'}
asserts: ['${ vlen >= 1 }', '${ len(vector) > 0 }', '${ len(vector) % vlen == 0 }', '${ all(hasattr(one,
    ''real'') for one in vector) }', '${ type in (''complex'', ''float'') or all(one == int(one) for
    one in vector) }', '${ not any(isinstance(tag, (int, float, str)) for tag in tags) }', '${ (vlen)
    * {''complex'': 8, ''float'': 4, ''int'': 4, ''short'': 2, ''byte'': 1}[type] <= 2**26 }', '${
    device in (''auto'', ''cpu'', ''cuda'') or device[:5] == ''cuda:'' and device[5:].isdecimal()
    }']
templates:
  imports: 'from gnuradio import cudsp

    from gnuradio import filter

    from gnuradio.filter import firdes'
  make: cudsp.vector_source_${type.suffix}((${vector}), ${repeat}, ${vlen}, (${tags}), device=${device})
  callbacks: ['set_data((${vector}), (${tags}))']
documentation: 'Outputs the samples of a list, which it stores on its device.


  data: the samples, up to 512 MiB.

  repeat: whether to repeat the samples endlessly.

  vlen: samples in an item.

  tags: tags to add, whose offsets count items from the start of the data.

  device: ''auto'', ''cpu'', ''cuda'' or ''cuda:N''.'
file_format: 1
