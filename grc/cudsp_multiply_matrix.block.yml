# SPDX-License-Identifier: GPL-3.0-or-later
# Written by scripts/describe_blocks.py; do not edit.
id: cudsp_multiply_matrix
label: Multiply by Matrix (cudsp)
category: '[cudsp]/Math'
flags: [python]
parameters:
- id: type
  label: Type
  dtype: enum
  options: [float, complex]
  hide: part
  option_attributes:
    suffix: [ff, cc]
    input: [float, complex]
    output: [float, complex]
- id: tag_propagation_policy
  label: Tag Propagation Policy
  dtype: enum
  options: [gr.TPP_ALL_TO_ALL, gr.TPP_ONE_TO_ONE, gr.TPP_DONT, gr.TPP_CUSTOM]
  option_labels: [All to All, One to One, No Propagation, Matrix-Defined]
  hide: part
- {id: A, label: A, dtype: raw, default: '((1, 0), (0, 1))', hide: none}
- id: device
  label: Device
  dtype: string
  default: auto
  options: [auto, cpu, cuda]
  hide: part
inputs:
- {domain: stream, dtype: '${type}', vlen: 1, multiplicity: '${len(A[0])}'}
- {domain: message, id: set_A, optional: true}
outputs:
- {domain: stream, dtype: '${type}', vlen: 1, multiplicity: '${len(A)}'}
asserts: ['${ len({len(row) for row in A}) == 1 and not isinstance(A, str) }', '${ len(A[0]) <= 1024
    }', '${ len(A) <= 1024 }', '${ device in (''auto'', ''cpu'', ''cuda'') or device[:5] == ''cuda:''
    and device[5:].isdecimal() }']
templates:
  imports: from gnuradio import cudsp
  make: cudsp.multiply_matrix_${type.suffix}((${A}), ${tag_propagation_policy}, device=${device})
  callbacks: ['set_A((${A}))']
documentation: "y = A x, with an input for each column of A and an output for each row, as a beamformer\
  \ has.\n\nThe message port set_A takes a vector or a tuple of rows.\n\nA: the rows of the matrix.\n\
  tag_propagation_policy: where a block's tags go. With gr.TPP_CUSTOM, from input k to output l if\n\
  \    A[l][k] is not 0.\ndevice: 'auto', 'cpu', 'cuda' or 'cuda:N'."
file_format: 1
