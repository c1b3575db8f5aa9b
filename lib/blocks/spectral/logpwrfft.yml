# SPDX-License-Identifier: GPL-3.0-or-later
# python/cudsp/logpwrfft.py turns stock's `win` into the window.
logpwrfft:
  block: logpwrfft<Sample>
  types: {c: [complex], f: [float]}
  name: _logpwrfft_{}
  base: composite_block
  category: Spectra
  help: The spectrum in decibels of one frame in every few. The other frames are dropped; spectrometer uses them all.
  arguments:
    double sample_rate: {help: the input's sample rate, unit: hertz, settable: true}
    int fft_size: 1 to 2**23
    double ref_scale: the peak-to-peak reference amplitude; a complex tone of that size reads -3 dB
    double frame_rate: the wanted number of spectra per second
    double avg_alpha: {help: the weight of a new frame in a running mean, settable: true}
    bool average: {help: whether to use the running mean, settable: true}
    list[float] window = []: {help: the window's weights; empty for Blackman-Harris, most: limits::fft_size}
    bool shift = False: puts 0 Hz in the middle
  methods:
    set_decimation(double decim): Keeps one frame in every decim.
    int decimation(): The number of input frames for each frame that is kept.
    set_vec_rate(double vec_rate): Changes the frame rate that is wanted.
    double frame_rate(): The nearest frame rate that a whole decimation gives.
  grc: false
