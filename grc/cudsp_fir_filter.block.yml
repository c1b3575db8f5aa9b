id: cudsp_fir_filter
label: Decimating FIR Filter (cudsp)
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
-   id: decim
    label: Decimation
    dtype: int
    default: '1'
-   id: taps
    label: Taps
    dtype: ${ type.taps }
    default: '[1]'
-   id: samp_delay
    label: Sample Delay
    dtype: int
    default: '0'
    hide: part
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
- ${ 1 <= decim <= 2**22 }
- ${ len(taps) > 0 }
- ${ samp_delay >= 0 }
- ${ device in ('auto', 'cpu', 'cuda') or device[:5] == 'cuda:' and device[5:].isdecimal() }

templates:
    imports: |-
        from gnuradio import cudsp
        from gnuradio import filter
        from gnuradio.filter import firdes
    make: |-
        cudsp.fir_filter_${type}(${decim}, (${taps}), device=${device})
        self.${id}.declare_sample_delay(${samp_delay})
    callbacks:
    - set_taps((${taps}))

documentation: |-
    Filters a stream and keeps every Nth sample.

    Decimation: inputs for each output, 1 to 2**22.
    Taps: at the input rate. They may change to any length while the flowgraph runs.
    Sample Delay: moves tags later by this many input samples.
    Device: auto, cpu, cuda or cuda:N.

file_format: 1
