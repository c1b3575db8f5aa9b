# SPDX-License-Identifier: GPL-3.0-or-later
id: cudsp_channel_model
label: Channel Model (cudsp)
category: '[cudsp]/Channel'
flags: [python]

parameters:
-   id: noise_voltage
    label: Noise Voltage
    dtype: real
    default: '0.0'
-   id: freq_offset
    label: Frequency Offset
    dtype: real
    default: '0.0'
-   id: epsilon
    label: Epsilon
    dtype: real
    default: '1.0'
-   id: taps
    label: Taps
    dtype: complex_vector
    default: '[1.0]'
-   id: seed
    label: Seed
    dtype: raw
    default: ''
-   id: block_tags
    label: Block Tag Propagation
    dtype: bool
    default: 'False'
    hide: ${ 'none' if block_tags else 'part' }
-   id: device
    label: Device
    dtype: string
    default: auto
    options: [auto, cpu, cuda]
    hide: part

inputs:
-   domain: stream
    dtype: complex

outputs:
-   domain: stream
    dtype: complex

asserts:
- ${ 1 / 1024 <= epsilon <= 1024 }
- ${ seed is None or hasattr(seed, '__index__') }
- ${ device in ('auto', 'cpu', 'cuda') or device[:5] == 'cuda:' and device[5:].isdecimal() }

templates:
    imports: |-
        from gnuradio import cudsp
        from gnuradio import filter
        from gnuradio.filter import firdes
    make: |-
        cudsp.channel_model(
            noise_voltage=${noise_voltage},
            frequency_offset=${freq_offset},
            epsilon=${epsilon},
            taps=(${taps or '[1.0]'}),
            noise_seed=${seed or None},
            block_tags=bool((${block_tags})),
            device=${device})
    callbacks:
    - set_noise_voltage(${noise_voltage})
    - set_frequency_offset(${freq_offset})
    - set_taps((${taps or '[1.0]'}))
    - set_timing_offset(${epsilon})

documentation: |-
    The twin of GNU Radio's Channel Model: resample, filter, rotate, add noise.

    Noise Voltage: the noise's RMS amplitude, I and Q together.
    Frequency Offset: in cycles a sample.
    Epsilon: the ratio of the two sample clocks. Output n is the input at 3 + n x epsilon.
    Taps: the multipath. Left blank, they are a single tap of 1.
    Seed: the same whole number, 0 too, gives the same noise on any device.
    Left blank, the block shares its noise with no other block, and every run repeats.

    Device: auto, cpu, cuda or cuda:N.

file_format: 1
