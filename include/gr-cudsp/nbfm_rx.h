// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <gr-cudsp/fm_receiver.h>

namespace gr::cudsp
{

/// A receiver for narrow-band FM: demodulator, de-emphasis, and an audio filter of 2.7 kHz.
/// `quad_rate` is a multiple of `audio_rate`.
class CUDSP_API nbfm_rx : public fm_receiver
{
public:
    using sptr = std::shared_ptr<nbfm_rx>;

    static sptr make(double audio_rate, double quad_rate, double tau = 75e-6,
                     double max_dev = 5e3, const std::string& device = "auto",
                     std::int64_t vlen = 1);

    virtual void set_max_deviation(double max_dev) = 0;

protected:
    using fm_receiver::fm_receiver;
};

} // namespace gr::cudsp
