id: cudsp_rational_resampler
label: Rational Resampler (cudsp)
category: '[cudsp]/Filters'
flags: [python]

parameters:
-   id: type
    label: Type
    dtype: enum
    default: ccf
    options: [ccc, ccf, fff, fcc]
    option_labels: [Complex->Complex (Complex Taps), Complex->Complex (Real Taps),
        Float->Float (Real Taps), Float->Complex (Complex Taps)]
    option_attributes:
        input: [complex, complex, float, float]
        output: [complex, complex, float, complex]
        taps: [complex_vector, real_vector, real_vector, complex_vector]
    hide: part
-   id: interp
    label: Interpolation
    dtype: int
    default: '1'
-   id: decim
    label: Decimation
    dtype: int
    default: '1'
-   id: taps
    label: Taps
    dtype: ${ type.taps }
    default: '[]'
-   id: fbw
    label: Fractional BW
    dtype: real
    default: '0'
-   id: device
    label: Device
    dtype: string
    default: auto
    options: [auto, cpu, cuda]
    hide: part

inputs:
-   domain: stream
    dtype: ${ type.input }

outputs:
-   domain: stream
    dtype: ${ type.output }

asserts:
- ${ interp >= 1 }
- ${ decim >= 1 }
- ${ max(interp, decim) <= 2**22 * (1 if len(taps) > 0 else __import__('math').gcd(interp, decim)) }
- ${ len(taps) > 0 or fbw < 0.5 }
- ${ device in ('auto', 'cpu', 'cuda') or device[:5] == 'cuda:' and device[5:].isdecimal() }

templates:
    imports: |-
        from gnuradio import cudsp
        from gnuradio import filter
        from gnuradio.filter import firdes
    make: |-
        cudsp.rational_resampler_${type}(interpolation=${interp}, decimation=${decim},
            taps=(${taps}), fractional_bw=${fbw}, device=${device})
    callbacks:
    - set_taps((${taps}))

documentation: |-
    Changes the sample rate by Interpolation / Decimation, each from 1 to 2**22. With no taps
    the ratio is reduced first, so 48000 / 250000 is 24 / 125.

    Taps: at Interpolation times the input rate. Leave them empty to have a low-pass filter
    designed. They may change to any length but zero while the flowgraph runs.
    Fractional BW: the edge of the designed filter's passband, as a share of the lower sample
    rate; under 0.5. Zero means 0.4.
    Device: auto, cpu, cuda or cuda:N.

file_format: 1
