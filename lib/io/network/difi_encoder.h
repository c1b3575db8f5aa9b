// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "io/network/difi_packet.h"
#include "io/network/stream_encoder.h"

namespace gr::cudsp::io::difi
{

struct CUDSP_API stream_format {
    /// Throws std::invalid_argument for a value that DIFI cannot carry.
    /// \param samples_per_packet by default, the most that fit an ordinary Ethernet frame
    stream_format(double sample_rate, double center_freq, std::int64_t bits,
                  std::optional<std::int64_t> samples_per_packet, std::int64_t stream_id);

    double sample_rate, center_freq;
    int bits;
    std::size_t samples_per_packet;
    std::uint32_t stream_id;
};

/// Sends packed samples as data packets. A context packet goes first, after each change, and
/// ten times in each second of the stream. Time stamps start at the system's time.
class CUDSP_API encoder final : public stream_encoder
{
public:
    encoder(packet_sender sender, const stream_format& format);

    /// The samples must fill whole bytes, except at the stream's end.
    void write_samples(const std::uint8_t* packed, std::size_t count);

    const stream_format& format() const { return d_format; }
    void set_center_freq(double center_freq);
    void reset() override;

private:
    void add_packet(const std::uint8_t* payload, std::size_t bytes) override;
    void add_context(time_stamp time);
    time_stamp next_time() const;

    stream_format d_format;
    std::chrono::nanoseconds d_start{};                          ///< since 1970
    std::uint64_t d_written = 0, d_sent = 0, d_next_context = 0; ///< in samples
    int d_data_counter = 0, d_context_counter = 0;
    bool d_has_changed = true;
};

} // namespace gr::cudsp::io::difi
