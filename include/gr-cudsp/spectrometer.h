// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <gr-cudsp/block.h>

namespace gr::cudsp
{

/**
 * Power spectra of every sample of a stream: one vector for each `averages` frames. Frame i
 * starts at sample i (fft_size - overlap), and gives
 *
 *     p[k] = |FFT(window input_scale x)[k]|^2 / (sum of window)^2,
 *
 * so a tone of amplitude 1 on a bin reads 0 dB.
 */
class CUDSP_API spectrometer : public block
{
public:
    using sptr = std::shared_ptr<spectrometer>;

    /// \param window empty for Hann's
    /// \param mode "mean" or "max", over the frames
    /// \param shift puts 0 Hz in the middle
    /// \param input_type "fc32", "sc16", "sc8" or, for real samples, "f32"
    static sptr make(std::int64_t fft_size, std::int64_t averages = 1,
                     const std::vector<float>& window = {}, std::int64_t overlap = 0,
                     const std::string& mode = "mean", bool db = true, bool shift = true,
                     const std::string& input_type = "fc32", double input_scale = 1,
                     const std::string& device = "auto");

    virtual void set_window(const std::vector<float>& window) = 0;

    /// A spectrum that already has so many frames ends with the next.
    virtual void set_averages(std::int64_t averages) = 0;
    virtual std::int64_t averages() const = 0;

    /// Call it before the start. When the input ends, one last spectrum then covers the samples
    /// that are left, with a frame that ends where they do. It has the tag `last_spectrum`.
    virtual void flush_at_end() = 0;

protected:
    using block::block;
};

} // namespace gr::cudsp
