# SPDX-License-Identifier: GPL-3.0-or-later
# The names with an underscore get their default taps, their help and GRC in python/cudsp/pfb.*.
templates:
  - &bank {base: block, category: Banks and Resamplers, grc: false}
  - &prototype [0.02, 0.05, 0.09, 0.12, 0.14, 0.16, 0.14, 0.12, 0.09, 0.05, 0.02]
  - &of_taps
    set_taps(list[float] taps): Takes effect at the next output. Any length will do; no item is lost.
    list[list[float]] taps(): A row for each branch, with zeros at the end.
    print_taps(): {help: Prints those rows., array: false}
  - &maps >-
    Port i carries the channel at place i. Ports past the end are silent. An empty map changes
    nothing.
  - &of_map
    <<: *of_taps
    list[int32] channel_map(): The channel of each port.
  - &channels Channel c is centred on c / numchans of the stream's rate
  - &taps of a low-pass filter at the stream's rate
  - &oversampling numchans / i, for a whole i from 1 to numchans
  - &splitting
    int numchans: {help: *channels, range: [1, limits::rate_change]}
    list[float] taps: *taps
    double oversample_rate = 1.0: *oversampling
  - &channel it is centred on channel / decim of that rate
  - &no_effect accepted as stock's is, with no effect

pfb_channelizer_ccf:
  <<: *bank
  operation: channelizer<channel_form::dealt_to_ports>
  array: false
  help: |-
    Splits a stream that is dealt to numchans inputs into channels.

    Input p has the samples p, p + numchans, ... Any number of the outputs may be connected.
  arguments:
    int numchans: {help: *channels, range: [1, limits::ports]}
    list[float] taps: *taps
    double oversample_rate = 1.0: *oversampling
  methods: {<<: *of_map, 'set_channel_map(list[int32] map)': *maps}
  example: [4, *prototype]
  stock: {module: filter}

pfb_channelizer:
  <<: *bank
  operation: channelizer<channel_form::stream_to_ports>
  name: _channelizer_ccf
  cpp: pfb::channelizer_ccf
  header: pfb_channelizer_ccf
  block_name: pfb_channelizer_ccf
  help: Splits a stream into channels.
  arguments: *splitting
  methods: {<<: *of_map, 'set_channel_map(list[int32] newmap)': *maps}
  example: [4, *prototype]

pfb_channelizer_hier:
  <<: *bank
  operation: channelizer<channel_form::hierarchical>
  name: _channelizer_hier_ccf
  array: false
  cpp: pfb::channelizer_hier_ccf
  header: pfb_channelizer_ccf
  block_name: pfb_channelizer_hier_ccf
  help: Splits a stream into channels, with the phases and the order of taps of stock's hierarchical channelizer.
  arguments: *splitting
  methods: {<<: *of_map, 'set_channel_map(list[int32] newmap)': *maps}
  example: [4, *prototype]

channelizer_vcc:
  <<: *bank
  operation: channelizer<channel_form::stream_to_vector>
  name: _channelizer_vcc
  array: false
  help: Splits a stream into channels, which come as one vector.
  arguments: *splitting
  methods: *of_taps
  example: [4, *prototype]

pfb_decimator_ccf:
  <<: *bank
  operation: channel_decimator<true>
  source: dsp/spectral/banks/decimator.h
  array: false
  help: One channel of a stream that is dealt to decim inputs.
  arguments:
    int decim: {help: the number of channels, range: [1, limits::ports]}
    list[float] taps: *taps
    int channel: *channel
    bool use_fft_rotator = True: *no_effect
    bool use_fft_filters = True: *no_effect
  methods: {<<: *of_taps, set_channel(int channel): Takes effect at the next output.}
  example: [4, *prototype, 1]
  stock: {module: filter}

pfb_decimator:
  <<: *bank
  operation: channel_decimator<false>
  source: dsp/spectral/banks/decimator.h
  name: _decimator_ccf
  cpp: pfb::decimator_ccf
  header: pfb_decimator_ccf
  block_name: pfb_decimator_ccf
  help: One channel of a stream.
  arguments:
    int decim: {help: the number of channels, range: [1, limits::rate_change]}
    list[float] taps: *taps
    int channel = 0: *channel
    bool use_fft_rotator = True: {help: *no_effect, cpp: false}
    bool use_fft_filters = True: {help: *no_effect, cpp: false}
  methods: {<<: *of_taps, set_channel(int chan): Takes effect at the next output.}
  example: [4, *prototype, 1]

pfb_synthesizer_ccf:
  <<: *bank
  operation: synthesizer
  array: pfb_synthesizer
  base: sync_interpolator
  help: |-
    Joins channels into one stream of numchans times their rate.

    Of inputs that are mapped to one channel, the last counts.
  arguments:
    int numchans:
      help: the most inputs. Channel c is centred on c / numchans of the output rate
      range: [1, limits::rate_change]
      grc: numchans = 2
    list[float] taps: {help: of a low-pass filter at the output rate, grc: 'taps = [1, 1]'}
    bool twox = False: there are twice as many channels, half as far apart
  methods: {<<: *of_map, 'set_channel_map(list[int32] map)': *maps}
  example: [4, *prototype]
  stock: {module: filter, grc: pfb_synthesizer_ccf, cost: 45}
  grc:
    label: Polyphase Synthesizer
    fields: {connections: int = 2, samp_delay: int = 0, ch_map: 'int_vector = []',
             bus_structure_sink: 'raw = [[0]]'}
    inputs: [[complex, 1, '${connections}']]
    then: ['declare_sample_delay(${samp_delay})', 'set_channel_map((${ch_map}))']
    callbacks: ['set_taps((${taps}))']
    asserts: [1 <= connections <= numchans, len(taps) > 0, not twox or numchans % 2 == 0,
              'min(ch_map, default=0) >= 0', 'max(ch_map, default=0) < numchans * (1 + twox)']
