# SPDX-License-Identifier: GPL-3.0-or-later
id: cudsp_moving_average
label: Moving Average (cudsp)
category: '[cudsp]/Filters'
flags: [python]

parameters:
-   id: type
    label: Type
    dtype: enum
    options: [complex, float]
    option_labels: [Complex, Float]
    option_attributes:
        suffix: [cc, ff]
        scale: [complex, real]
    hide: part
-   id: length
    label: Length
    dtype: int
    default: '1000'
-   id: scale
    label: Scale
    dtype: ${ type.scale }
    default: '1'
-   id: max_iter
    label: Max Iter
    dtype: int
    default: '4000'
    hide: all
-   id: vlen
    label: Vector Length
    dtype: int
    default: '1'
    hide: ${ 'part' if vlen == 1 else 'none' }
-   id: device
    label: Device
    dtype: string
    default: auto
    options: [auto, cpu, cuda]
    hide: part

inputs:
-   domain: stream
    dtype: ${ type }
    vlen: ${ vlen }

outputs:
-   domain: stream
    dtype: ${ type }
    vlen: ${ vlen }

asserts:
- ${ length > 0 }
- ${ max_iter > 0 }
- ${ vlen > 0 }
- ${ length * vlen <= 2**27 }
- ${ device in ('auto', 'cpu', 'cuda') or device[:5] == 'cuda:' and device[5:].isdecimal() }

templates:
    imports: from gnuradio import cudsp
    make: cudsp.moving_average_${type.suffix}(${length}, ${scale}, ${max_iter}, ${vlen}, device=${device})
    callbacks:
    - set_length_and_scale(${length}, ${scale})

documentation: |-
    Scale times the sum of the last Length items, for each element of a vector. For the mean,
    let Scale be 1 / Length.

    An output depends only on its own window, so a NaN or a strong burst leaves with it. The
    work for a sample does not depend on Length. Length and Scale can change while the flowgraph
    runs; input older than the old window then counts as zero. Tags pass through.

    Device: auto, cpu, cuda or cuda:N.

file_format: 1
