# SPDX-License-Identifier: GPL-3.0-or-later
channel_model:
  operation: channel_model
  base: block
  category: Channel
  help: |-
    The twin of channels.channel_model: resample, filter, rotate, add noise.

    r[n] = x(3 + n epsilon), and y[n] = exp(j 2 pi f n) (h * r)[n] + w[n]. A tag at input i goes
    to output round(i / epsilon).
  arguments:
    double noise_voltage = 0.0:
      help: the noise's RMS amplitude, I and Q together
      range: ['-1e15', '1e15']
      settable: true
    double frequency_offset = 0.0:
      help: f
      unit: cycles a sample
      settable: true
      grc: freq_offset
    double epsilon = 1.0:
      help: the ratio of the two sample clocks
      range: [1 / limits::timing_ratio, limits::timing_ratio]
      settable: timing_offset
      setter_argument: epsilon
    list[complex] taps = [1]: {help: 'h, the multipath', grc: 'taps = [1.0]'}
    seed[double] noise_seed = None:
      help: >-
        the same seed, 0 too, gives the same noise on any device. With none, it shares its noise
        with no other
      grc: seed
    bool block_tags = False: drops all tags
  methods:
    list[complex] taps(): The taps, with zeros at the end up to two.
    set_taps(list[complex] taps): None at all mute the signal.
    bool blocks_tags(): The argument block_tags.
  example: [0.1, 0.01, 1.01, [1, 0.5]]
  stock: {module: channels, grc: channels_channel_model, cost: 30}
  grc:
    ports: cc
    make: >-
      channel_model(${noise_voltage}, ${freq_offset}, ${epsilon}, (${taps or '[1.0]'}),
      ${seed or None}, bool((${block_tags})))
    callbacks: ["set_taps((${taps or '[1.0]'}))"]
