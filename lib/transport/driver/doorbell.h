// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <gnuradio/block_detail.h>

#include <chrono>
#include <optional>
#include <utility>

namespace gr::cudsp::transport
{

/// What a driver sleeps on. It is a block's detail, so that stock writers can ring it too: see
/// scheduler::stand_in. Copies share one bell.
class doorbell
{
public:
    const gr::block_detail_sptr& detail() const { return d_detail; }

    void ring() const { d_detail->d_tpb.notify_msg(); }

    /// Whether it has been rung since this was last asked.
    bool take_ring() const
    {
        const gr::thread::scoped_lock lock(d_detail->d_tpb.mutex);
        return std::exchange(d_detail->d_tpb.input_changed, false);
    }

    /// Returns once take_ring() would be true, or at the deadline.
    void wait(std::optional<std::chrono::steady_clock::time_point> deadline) const
    {
        gr::tpb_detail& flags = d_detail->d_tpb;
        const auto is_rung = [&] { return flags.input_changed; };
        gr::thread::scoped_lock lock(flags.mutex);
        if (!deadline)
            return flags.input_cond.wait(lock, is_rung);
        const auto left = std::chrono::ceil<std::chrono::microseconds>(
            *deadline - std::chrono::steady_clock::now());
        flags.input_cond.timed_wait(lock, boost::posix_time::microseconds(left.count()),
                                    is_rung);
    }

private:
    gr::block_detail_sptr d_detail = gr::make_block_detail(0, 0);
};

} // namespace gr::cudsp::transport
