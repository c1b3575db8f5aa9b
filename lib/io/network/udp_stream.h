// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "io/network/stream_decoder.h"
#include "io/network/stream_encoder.h"

#include <bitset>

/// The packets of GNU Radio's UDP Source and Sink: an optional header, then items as they are
/// in memory.
namespace gr::cudsp::io
{

/// One of stock's header types. Its fields are in the host's byte order.
struct CUDSP_API udp_header {
    /// Throws std::invalid_argument for a type that stock does not have.
    static udp_header of_type(std::int64_t type);

    /// What follows the header in a packet of this size, which it checks.
    std::size_t payload_bytes(std::int64_t packet_bytes) const;

    std::size_t bytes = 0;
    std::size_t number_offset = 0, number_bytes = 0;
    bool has_length = false; ///< 16 bits after the number: the size of the whole packet
};

/// Passes packets on in the order of their arrival, as stock does.
class CUDSP_API udp_decoder final : public stream_decoder
{
public:
    /// \param gives_zeros whether zeros flow while no packets come
    udp_decoder(udp_header header, std::size_t item_bytes, bool gives_zeros)
        : d_header(header), d_item_bytes(item_bytes), d_gives_zeros(gives_zeros)
    {
    }

    void take(packet next) override;
    void advance_to(packet_clock::time_point now) override;
    bool finds_losses() const override { return d_header.number_bytes; }

private:
    /// \return how many packets are missing just before this one
    std::uint64_t follow(std::uint64_t number);

    udp_header d_header;
    std::size_t d_item_bytes;
    bool d_gives_zeros;
    packet_clock::time_point d_last_arrival;
    std::optional<std::uint64_t> d_highest;
    std::bitset<1024> d_missing; ///< bit n stands for the number d_highest - n
};

class CUDSP_API udp_encoder final : public stream_encoder
{
public:
    /// \param packet_bytes with the header
    udp_encoder(packet_sender sender, udp_header header, std::int64_t packet_bytes)
        : stream_encoder(std::move(sender), header.payload_bytes(packet_bytes)),
          d_header(header)
    {
    }

    /// Three empty packets, as stock marks the end.
    void send_end_marks();

private:
    void add_packet(const std::uint8_t* payload, std::size_t bytes) override;

    udp_header d_header;
    std::uint64_t d_number = 0; ///< as stock's, it goes on counting in a new run
};

} // namespace gr::cudsp::io
