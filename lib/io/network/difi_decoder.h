// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "io/network/difi_spacing.h"
#include "io/network/stream_decoder.h"

#include <vector>

namespace gr::cudsp::io::difi
{

/// Follows one stream: puts its data packets in order, drops repeats, and finds the gaps.
class CUDSP_API decoder final : public stream_decoder
{
public:
    /// So much data waits for the first context packet. Beyond that the oldest counts as lost.
    static constexpr std::size_t most_bytes_before_context = 64 << 20;

    /// A missing packet is given up when so many later ones have come, or after this time.
    static constexpr std::size_t reorder_packets = 256;
    static constexpr std::chrono::milliseconds reorder_time{100};

    /// A longer gap is only marked: the flowgraph might never catch up with its zeros.
    static constexpr double longest_filled_seconds = 1;

    /// \param stream_id by default, that of the first packet
    /// \param bits holds until a context packet comes
    decoder(std::optional<std::uint32_t> stream_id, std::optional<int> bits, bool fills_gaps)
        : d_stream_id(stream_id), d_context{bits, {}, {}}, d_fills_gaps(fills_gaps)
    {
    }

    void take(packet next) override;
    void advance_to(packet_clock::time_point now) override;
    bool finds_losses() const override { return true; }

private:
    void take_context(const packet& next, const header& fields);
    void take_data(packet&& next, const header& fields);
    void keep_for_context(const packet& next, const header& fields);

    void put_in_order(data_packet&& next);

    /// Passes on the packets whose turn it is, and others until at most `kept` wait.
    void release(std::size_t kept);
    void pass_on(data_packet&& next, spacing from_last);

    /// Decides whether the packets that lie behind the stream are repeats or a new stream.
    void settle_behind(bool is_new_stream);
    bool behind_looks_new() const;
    bool is_stray(const data_packet& ahead) const;
    packet_clock::duration patience(const data_packet& waiting) const;

    std::optional<std::uint32_t> d_stream_id;
    context d_context;
    bool d_fills_gaps;

    std::deque<std::pair<packet, header>> d_before_context;
    std::size_t d_bytes_before_context = 0;

    std::uint64_t d_arrivals = 0;
    std::optional<data_packet> d_last; ///< that was passed on
    std::deque<data_packet> d_ahead;   ///< in order; they wait for a missing one
    std::vector<data_packet> d_behind; ///< those that came since the stream last moved on
    bool d_trusts_stamps = true;
};

} // namespace gr::cudsp::io::difi
