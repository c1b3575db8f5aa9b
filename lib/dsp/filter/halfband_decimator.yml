# SPDX-License-Identifier: GPL-3.0-or-later
halfband_decimator:
  operation: halfband_decimator<T>
  streams: vlen
  types: {cc: [complex], ff: [float]}
  base: sync_decimator
  category: Filters
  help: |-
    Decimates by 2**stages with half-band filters.

    The filters are maximally flat. Each stage equals fir_filter(2, taps()), in a third of the arithmetic.
  arguments:
    int order = 8: >-
      2, 4, 6 or 8. A stage has 2 * order - 1 taps, and a higher order keeps a wider band free of aliases
    int stages = 1: {help: how many times the rate is halved, range: [1, 10]}
  methods:
    list[float] taps(): The taps of one stage. They sum to 1.
  example: [6, 2]
  grc:
    label: Half-band Decimator
    fields: {order: int = 8 | 6 | 4 | 2}
    asserts: ['order in (2, 4, 6, 8)']
