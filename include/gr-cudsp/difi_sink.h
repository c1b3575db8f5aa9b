// SPDX-License-Identifier: GPL-3.0-or-later
// Written by scripts/describe_blocks.py; do not edit.
// clang-format off
#pragma once

#include <gr-cudsp/block.h>

namespace gr::cudsp
{

/// Sends complex samples with a full scale of 1 as a DIFI stream (VITA 49.2 over UDP), as fast
///     as they arrive.
///
/// address: the receiver's name or IP address.
/// port: the receiver's port; 1 to 65535.
/// sample_rate: the rate for the context packets and the time stamps, in hertz; at least 1.
/// center_freq: the frequency for the context packets, in hertz.
/// bits: the bits in each of I and Q; 4 to 16.
/// samples_per_packet: None takes as many as fit in 1,472 bytes.
/// stream_id: distinguishes this stream from others on the same port; 0 to 4294967295.
class CUDSP_API difi_sink : public sync_block
{
public:
    using sptr = std::shared_ptr<difi_sink>;

    static sptr make(
        const std::string& address,
        std::int64_t port,
        double sample_rate,
        double center_freq = 0,
        std::int64_t bits = 16,
        std::optional<std::int64_t> samples_per_packet = {},
        std::int64_t stream_id = 0,
        const std::string& device = "auto");

    /// The present center_freq.
    virtual double center_freq() const = 0;

    /// Changes center_freq: the frequency for the context packets, in hertz.
    virtual void set_center_freq(double center_freq) = 0;

protected:
    using sync_block::sync_block;
};

} // namespace gr::cudsp
