// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "io/network/packet_receiver.h"
#include "io/network/stream_decoder.h"

#include <gnuradio/logger.h>

namespace gr::cudsp
{

/// Warns of what a source of packets has lost, and why, at most once a second.
class loss_log
{
public:
    /// \param tells_of_gaps whether packets that never reached this machine are news too
    explicit loss_log(bool tells_of_gaps) : d_tells_of_gaps(tells_of_gaps) {}

    void reset() { *this = loss_log(d_tells_of_gaps); }
    bool is_due(io::packet_clock::time_point now) const { return now >= d_next; }
    void write(gr::logger& log, const io::packet_receiver& receiver,
               io::stream_decoder& decoder);

private:
    bool d_tells_of_gaps;
    io::packet_clock::time_point d_next;
    io::packet_counts d_counts;
    io::packet_receiver::losses d_dropped;
};

} // namespace gr::cudsp
