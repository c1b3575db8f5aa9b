// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <gnuradio/block_detail.h>

#include <optional>

namespace gr::cudsp::transport
{

/// What a driver sleeps on. It is a block's detail, so that stock writers can ring it too: see
/// scheduler::stand_in. Copies share one bell.
class doorbell
{
public:
    const gr::block_detail_sptr& detail() const { return d_detail; }

    void ring() const { d_detail->d_tpb.notify_msg(); }
    void clear() const { d_detail->d_tpb.clear_changed(); }

    /// Returns once it has been rung since clear(), or after the timeout.
    void wait(std::optional<unsigned> timeout_ms) const
    {
        gr::tpb_detail& flags = d_detail->d_tpb;
        const auto is_rung = [&] { return flags.input_changed; };
        gr::thread::scoped_lock lock(flags.mutex);
        if (timeout_ms)
            flags.input_cond.timed_wait(lock, boost::posix_time::milliseconds(*timeout_ms),
                                        is_rung);
        else
            flags.input_cond.wait(lock, is_rung);
    }

private:
    gr::block_detail_sptr d_detail = gr::make_block_detail(0, 0);
};

} // namespace gr::cudsp::transport
