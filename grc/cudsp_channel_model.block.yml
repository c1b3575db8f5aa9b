# SPDX-License-Identifier: GPL-3.0-or-later
# Written by scripts/describe_blocks.py; do not edit.
id: cudsp_channel_model
label: Channel Model (cudsp)
category: '[cudsp]/Channel'
flags: [python]
parameters:
- {id: noise_voltage, label: Noise Voltage, dtype: real, default: '0.0', hide: none}
- {id: freq_offset, label: Freq Offset, dtype: real, default: '0.0', hide: none}
- {id: epsilon, label: Epsilon, dtype: real, default: '1.0', hide: none}
- {id: taps, label: Taps, dtype: complex_vector, default: '[1.0]', hide: none}
- {id: seed, label: Seed, dtype: raw, default: '', hide: none}
- id: block_tags
  label: Block Tags
  dtype: bool
  default: 'False'
  options: ['False', 'True']
  hide: none
- id: device
  label: Device
  dtype: string
  default: auto
  options: [auto, cpu, cuda]
  hide: part
inputs:
- {domain: stream, dtype: complex}
outputs:
- {domain: stream, dtype: complex}
asserts: ['${ seed is None or hasattr(seed, ''__index__'') }', '${ -1e15 <= noise_voltage <= 1e15
    }', '${ 1 / 1024 <= epsilon <= 1024 }', '${ taps is None or len(taps) <= 2**22 }', '${ device
    in (''auto'', ''cpu'', ''cuda'') or device[:5] == ''cuda:'' and device[5:].isdecimal() }']
templates:
  imports: 'from gnuradio import cudsp

    from gnuradio import filter

    from gnuradio.filter import firdes'
  make: cudsp.channel_model(${noise_voltage}, ${freq_offset}, ${epsilon}, (${taps or '[1.0]'}), ${seed
    or None}, bool((${block_tags})), device=${device})
  callbacks: ['set_noise_voltage(${noise_voltage})', 'set_frequency_offset(${freq_offset})', 'set_timing_offset(${epsilon})',
    'set_taps((${taps or ''[1.0]''}))']
documentation: "Replaces channels.channel_model: it resamples, filters, shifts the frequency and adds\
  \ noise.\n\nr[n] = x(3 + n epsilon), and y[n] = exp(j 2 pi f n) (h * r)[n] + w[n]. A tag at input\
  \ i goes\nto output round(i / epsilon).\n\nnoise_voltage: the noise's RMS amplitude, I and Q together;\
  \ -1e15 to 1e15.\nfrequency_offset: f, the frequency offset, in cycles per sample.\nepsilon: the\
  \ ratio of the two sample clocks; 1 / 1024 to 1024.\ntaps: h, the taps of the multipath filter.\n\
  noise_seed: the same seed, including 0, gives the same noise on any device. With no seed, the\n\
  \    noise is independent of every other block's.\nblock_tags: if True, drops all tags.\ndevice:\
  \ 'auto', 'cpu', 'cuda' or 'cuda:N'."
file_format: 1
