# SPDX-License-Identifier: GPL-3.0-or-later
dc_blocker:
  operation: dc_blocker<T>
  streams: vlen
  types: {cc: [complex], ff: [float]}
  category: Filters
  help: Takes a moving mean from the delayed input.
  arguments:
    int D:
      help: samples in a mean
      range: [1, limits::average_length]
      grc: length = 32
    bool long_form = True: four means in series, not two, for a flatter passband
  methods:
    int group_delay(): The input's delay, in samples.
  example: [32, true]
  stock: {module: filter, grc: dc_blocker_xx, cost: 100}
  grc: {label: DC Blocker}
