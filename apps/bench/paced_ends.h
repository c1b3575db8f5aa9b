// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "samples.h"

#include <gnuradio/sync_block.h>

#include <atomic>
#include <chrono>

/// Blocks that keep a radio's pace: a packet at a time, with a sleep until the next is due.
namespace gr::cudsp::bench
{

class paced_end : public gr::sync_block
{
public:
    bool start() override;

    /// The CPU time of its thread so far. Ask only while the flowgraph runs.
    double own_seconds() const;

    std::atomic<std::uint64_t> items{0};

protected:
    paced_end(int inputs, int outputs, sample_type type, double rate, int packet_items);

    /// Sleeps until the next packet is due, and returns how much of it fits in `most`.
    int next_packet(int most);

private:
    double d_rate;
    int d_packet_items;
    clockid_t d_own_clock{};
    std::chrono::steady_clock::time_point d_began;
};

/// Random samples.
class paced_source final : public paced_end
{
public:
    paced_source(sample_type type, double rate, int packet_items)
        : paced_end(0, 1, type, rate, packet_items), d_type(type)
    {
    }

    int work(int room, gr_vector_const_void_star&, gr_vector_void_star& outputs) override;

private:
    sample_type d_type;
};

/// Takes complex samples, and tells the last.
class paced_sink final : public paced_end
{
public:
    paced_sink(double rate, int packet_items)
        : paced_end(1, 0, sample_type::c32, rate, packet_items)
    {
    }

    int work(int waiting, gr_vector_const_void_star& inputs, gr_vector_void_star&) override;

    std::atomic<float> level{0}; ///< the real part
};

} // namespace gr::cudsp::bench
