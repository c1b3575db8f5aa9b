// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <gr-cudsp/block.h>

#include <gnuradio/analog/noise_type.h>

#include <optional>

namespace gr::cudsp
{

/// White noise with the scalings of analog::noise_source. Every seed repeats, 0 too, and gives
/// the same samples on any device. Complex noise is uniform or Gaussian.
template <class T>
class CUDSP_API noise_source : public sync_block
{
public:
    using sptr = std::shared_ptr<noise_source>;

    /// \param ampl for Gaussian noise, the RMS amplitude, I and Q together
    /// \param seed with none, the block has noise of its own: see dsp::fresh_seed()
    static sptr make(analog::noise_type_t type, double ampl,
                     std::optional<std::int64_t> seed = {}, const std::string& device = "auto");

    virtual void set_type(analog::noise_type_t type) = 0;
    virtual void set_amplitude(double ampl) = 0;
    virtual analog::noise_type_t type() const = 0;
    virtual double amplitude() const = 0;

protected:
    using sync_block::sync_block;
};

using noise_source_f = noise_source<float>;
using noise_source_c = noise_source<gr_complex>;

} // namespace gr::cudsp
