// SPDX-License-Identifier: GPL-3.0-or-later
// Written by scripts/describe_blocks.py; do not edit.
// clang-format off
#pragma once

#include <gr-cudsp/operation_block.h>

namespace gr::cudsp
{

/// Power spectra that use every sample.
///
/// Frame i starts at sample i (fft_size - overlap), and gives
/// |FFT(window * input_scale * x)|**2 / sum(window)**2, so a tone of amplitude 1 on a bin reads
/// 0 dB. One vector comes out for each `averages` frames.
///
/// fft_size: samples in a frame; 1 to 2**23.
/// averages: the frames that make one spectrum. After a change, a spectrum that already has
///     this many ends with the next frame; at least 1.
/// window: fft_size weights; None for a Hann window.
/// overlap: samples that a frame shares with the next.
/// mode: 'mean' or 'max', over the frames.
/// db: gives decibels, down to -379.3.
/// shift: puts 0 Hz in the middle.
/// input_type: 'fc32', 'sc16', 'sc8' or, for real samples, 'f32'; one sample an item.
/// input_scale: a factor on the samples, such as 1 / 32768 for sc16.
class spectrometer : public operation_block<block>
{
public:
    using sptr = std::shared_ptr<spectrometer>;
    using operation_block<block>::operation_block;

    static sptr make(
        std::int64_t fft_size,
        std::int64_t averages = 1,
        const std::vector<float>& window = {},
        std::int64_t overlap = 0,
        const std::string& mode = "mean",
        bool db = true,
        bool shift = true,
        const std::string& input_type = "fc32",
        double input_scale = 1.0,
        const std::string& device = "auto")
    {
        return create<spectrometer>(
            "spectrometer",
            {fft_size, averages, window, overlap, mode, db, shift, input_type, input_scale}, device);
    }

    /// The present averages.
    std::int64_t averages() const
    {
        return std::any_cast<std::int64_t>(invoke("averages", {}));
    }

    /// Changes averages: the frames that make one spectrum. After a change, a spectrum that
    ///     already has this many ends with the next frame; at least 1.
    void set_averages(std::int64_t averages)
    {
        invoke("set_averages", {averages});
    }

    /// Changes window: fft_size weights; None for a Hann window.
    void set_window(const std::vector<float>& window)
    {
        invoke("set_window", {window});
    }

    /// Call it before the flowgraph starts. When the input ends, one last spectrum then covers
    ///     the samples that are left, with a frame that ends where they do. It has the tag
    ///     `last_spectrum`.
    void flush_at_end()
    {
        invoke("flush_at_end", {});
    }
};

} // namespace gr::cudsp
