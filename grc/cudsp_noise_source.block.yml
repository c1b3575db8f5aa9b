# SPDX-License-Identifier: GPL-3.0-or-later
id: cudsp_noise_source
label: Noise Source (cudsp)
category: '[cudsp]/Sources and Sinks'
flags: [python]

parameters:
-   id: type
    label: Output Type
    dtype: enum
    options: [complex, float]
    option_attributes:
        suffix: [c, f]
    hide: part
-   id: noise_type
    label: Noise Type
    dtype: enum
    default: analog.GR_GAUSSIAN
    options: [analog.GR_UNIFORM, analog.GR_GAUSSIAN, analog.GR_LAPLACIAN, analog.GR_IMPULSE]
    option_labels: [Uniform, Gaussian, Laplacian, Impulse]
-   id: amp
    label: Amplitude
    dtype: real
    default: '1'
-   id: seed
    label: Seed
    dtype: raw
    default: ''
-   id: device
    label: Device
    dtype: string
    default: auto
    options: [auto, cpu, cuda]
    hide: part

outputs:
-   domain: stream
    dtype: ${ type }

asserts:
- ${ type == 'float' or noise_type in ('analog.GR_UNIFORM', 'analog.GR_GAUSSIAN') }
- ${ seed is None or hasattr(seed, '__index__') }
- ${ device in ('auto', 'cpu', 'cuda') or device[:5] == 'cuda:' and device[5:].isdecimal() }

templates:
    imports: |-
        from gnuradio import analog
        from gnuradio import cudsp
    make: cudsp.noise_source_${type.suffix}(${noise_type}, ${amp}, ${seed or None}, device=${device})
    callbacks:
    - set_type(${noise_type})
    - set_amplitude(${amp})

documentation: |-
    White noise, scaled as GNU Radio's Noise Source. For Gaussian noise the amplitude is the RMS,
    I and Q together. Complex noise is uniform or Gaussian.

    Seed: the same whole number, 0 too, gives the same noise on any device.
    Left blank, the block shares its noise with no other block, and every run repeats.

    Device: auto, cpu, cuda or cuda:N.

file_format: 1
