# SPDX-License-Identifier: GPL-3.0-or-later
templates:
  - &unused {help: has no effect, grc: N = 8}
  - &doppler
    help: the maximum Doppler shift divided by the sample rate, up to 0.1
    settable: true
    grc: fDTs = 10.0/samp_rate
  - &sight adds a line of sight to the first path
  - &power {help: "the Rician K factor, which is the power of the line of sight divided by the fading power", settable: true, grc: K = 4.0}
  - &seed {help: the same seed gives the same channel; None gives a different channel each time, grc: seed = None}
  - &form {ports: cc, menus: {LOS: {options: ['False', 'True']}}}

fading_model: &flat
  operation: fading_model
  category: Channel
  help: Flat fading with a mean gain of 1, and no delay.
  arguments:
    int N: *unused
    float fDTs = 0.01: *doppler
    bool LOS = True: *sight
    float K = 4: *power
    seed[int] seed = None: *seed
  methods:
    float step():
    set_step(float step): Has no effect. The value is only stored, to match the stock block.
  example: [8, 0.001]
  stock: {module: channels, grc: channels_fading_model, cost: 220}
  grc: {<<: *form, asserts: [abs(fDTs) <= 0.1, K >= 0]}

selective_fading_model:
  <<: *flat
  header: fading_model
  help: Paths that fade independently. The signal and its tags are delayed by 8 samples.
  arguments:
    int N: *unused
    float fDTs: *doppler
    bool LOS: *sight
    float K: *power
    seed[int] seed: *seed
    list[float] delays: {help: the delays of the paths, unit: samples, grc: 'delays = (0.0,0.1,1.3)'}
    list[float] mags: {help: the RMS amplitudes of the paths, grc: 'mags = (1,0.99,0.97)'}
    int ntaps: {help: has no effect, grc: ntaps = 8}
  example: [8, 0.001, false, 4, 7, [0, 0.1, 1.3], [1, 0.99, 0.97], 8]
  stock: {module: channels, grc: channels_selective_fading_model, cost: 800}
  grc:
    <<: *form
    label: Frequency Selective Fading Model
    asserts: [abs(fDTs) <= 0.1, K >= 0, len(delays) == len(mags) > 0 and min(delays) >= 0]
