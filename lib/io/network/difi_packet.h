// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <gr-cudsp/api.h>

#include <cstdint>
#include <optional>

/// The packets of DIFI (IEEE-ISTO 4900), a profile of VITA 49.2: big-endian words of 32 bits.
namespace gr::cudsp::io::difi
{

constexpr int least_bits = 4, most_bits = 16;
constexpr std::size_t header_bytes = 28, context_bytes = 108;
constexpr int counter_period = 16;
constexpr std::uint64_t picoseconds = 1'000'000'000'000;

/// Rates and frequencies are 64-bit numbers with 20 bits behind the point.
constexpr double fixed_point_hertz = 1 << 20, most_hertz = 8e12;

enum class packet_type { data, context, other };

struct time_stamp {
    std::uint32_t seconds = 0;
    std::uint64_t fraction = 0; ///< in picoseconds, unless it counts samples
    bool counts_samples = false;

    double fraction_in_seconds(double sample_rate) const
    {
        return double(fraction) / (counts_samples ? sample_rate : double(picoseconds));
    }
    bool operator==(const time_stamp& other) const
    {
        return seconds == other.seconds && fraction == other.fraction;
    }
    bool operator<(const time_stamp& other) const
    {
        return seconds != other.seconds ? seconds < other.seconds : fraction < other.fraction;
    }
};

struct header {
    packet_type type;
    int counter;
    std::uint32_t stream_id;
    time_stamp time;
    std::size_t body_offset, body_bytes;
    int pad_bits; ///< at the end of a data packet's body
};

/// What context packets say about the samples.
struct context {
    std::optional<int> bits; ///< 0 for a format that DIFI does not allow
    std::optional<double> sample_rate, center_freq;
};

/// Empty if the bytes are not a VITA 49 packet with a stream ID and their own size.
std::optional<header> read_header(const std::uint8_t* bytes, std::size_t size);

/// `known` with the fields that the body of a context packet has; empty if it is cut short.
std::optional<context> read_context(const std::uint8_t* body, std::size_t size, context known);

/// Writes header_bytes, whatever body_offset is.
void write_header(std::uint8_t* bytes, const header& fields);

/// Writes the body of a standard context packet.
void write_context(std::uint8_t* body, int bits, double sample_rate, double center_freq,
                   bool has_changed);

} // namespace gr::cudsp::io::difi
