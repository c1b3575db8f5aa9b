# SPDX-License-Identifier: GPL-3.0-or-later
templates:
  - &converter {category: Type Converters, example: []}
  - &vectors
    int vlen = 1: samples in an item
  - &factor
    int vlen = 1: samples in an item
    float scale = 1.0: {help: the factor, settable: true}
  - &divisor
    int vlen = 1: samples in an item
    float scale = 1.0: {help: the divisor, settable: true}

complex_to_mag_squared:
  <<: *converter
  functor: complex_to_mag_squared
  help: y = I^2 + Q^2
  arguments: *vectors
  stock: {module: blocks, header: true, grc: blocks_complex_to_mag_squared}
  grc: {label: Complex to Mag^2, ports: cf}

complex_to_mag:
  <<: *converter
  functor: complex_to_mag
  help: y = |x|
  arguments: *vectors
  stock: {module: blocks, header: true, grc: blocks_complex_to_mag}
  grc: {ports: cf}

complex_to_arg:
  <<: *converter
  functor: complex_to_arg
  help: y = arg x, from -pi to pi; 0 for a zero
  arguments: *vectors
  stock: {module: blocks, header: true, grc: blocks_complex_to_arg, cost: 20}
  grc: {ports: cf}

complex_to_real:
  <<: *converter
  functor: complex_to_real
  help: y = I
  arguments: *vectors
  stock: {module: blocks, header: true, grc: blocks_complex_to_real}
  grc: {ports: cf}

complex_to_imag:
  <<: *converter
  functor: complex_to_imag
  help: y = Q
  arguments: *vectors
  stock: {module: blocks, header: true, grc: blocks_complex_to_imag}
  grc: {ports: cf}

float_to_short:
  <<: *converter
  functor: float_to_short
  help: y = scale x, rounded and saturated; 0 for NaN
  arguments: *factor
  example: [1, 3]
  stock: {module: blocks, header: true, grc: blocks_float_to_short}
  grc: {ports: fs}

float_to_char:
  <<: *converter
  functor: float_to_char
  help: y = scale x, rounded and saturated; 0 for NaN
  arguments: *factor
  example: [1, 3]
  stock: {module: blocks, header: true, grc: blocks_float_to_char}
  grc: {ports: fb}

short_to_float:
  <<: *converter
  functor: short_to_float
  help: y = x / scale
  arguments: *divisor
  example: [1, 3]
  stock: {module: blocks, header: true, grc: blocks_short_to_float}
  grc: {ports: sf}

char_to_float:
  <<: *converter
  functor: char_to_float
  help: y = x / scale, with x signed
  arguments: *divisor
  example: [1, 3]
  stock: {module: blocks, header: true, grc: blocks_char_to_float}
  grc: {ports: bf}

float_to_uchar:
  <<: *converter
  functor: float_to_uchar
  help: y = scale x + bias, rounded and clipped to the range 0 to 255; 0 for NaN
  arguments:
    <<: *factor
    float bias = 0.0: {help: the offset, settable: true}
  stock: {module: blocks, header: true, grc: blocks_float_to_uchar}
  grc: {label: Float to UChar, ports: fb}

uchar_to_float:
  <<: *converter
  functor: uchar_to_float
  help: y = x, from 0 to 255
  stock: {module: blocks, header: true, grc: blocks_uchar_to_float}
  grc: {label: UChar to Float, ports: bf}
