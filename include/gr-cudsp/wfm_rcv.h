// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <gr-cudsp/fm_receiver.h>

namespace gr::cudsp
{

/// A mono receiver for broadcast FM: demodulator, audio filter, and de-emphasis of 75 us.
class CUDSP_API wfm_rcv : public fm_receiver
{
public:
    using sptr = std::shared_ptr<wfm_rcv>;

    static sptr make(double quad_rate, double audio_decimation,
                     const std::string& device = "auto", std::int64_t vlen = 1);

protected:
    using fm_receiver::fm_receiver;
};

} // namespace gr::cudsp
