// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "io/network/difi_packet.h"
#include "io/network/packet.h"

namespace gr::cudsp::io::difi
{

/// A data packet, with the context that held when it came.
struct data_packet {
    std::shared_ptr<const std::uint8_t> bytes;
    std::size_t body_offset, samples;
    int bits, counter;
    time_stamp time;
    double sample_rate; ///< 0 if it is not known
    std::optional<double> center_freq;
    packet_clock::time_point arrival;
    std::uint64_t arrival_number;
};

/// Where one data packet lies from another.
struct spacing {
    std::int64_t packets;          ///< 1 for the next, 0 for a repeat, less for an earlier one
    std::uint64_t missing_samples; ///< between the two
    bool is_exact;                 ///< the time stamps are that many whole packets apart
};

/// The counter has only 4 bits, so the time stamps choose among the distances that it allows.
/// \param trusts_stamps false for a sender whose stamps do not follow its samples
spacing spacing_of(const data_packet& last, const data_packet& next, bool trusts_stamps);

} // namespace gr::cudsp::io::difi
