// SPDX-License-Identifier: GPL-3.0-or-later
#include "io/network/stream_encoder.h"

namespace gr::cudsp::io
{

void stream_encoder::write(const std::uint8_t* bytes, std::size_t count)
{
    const std::uint8_t* const end = bytes + count;
    if (!d_kept.empty()) {
        const std::size_t added = std::min(count, d_payload_bytes - d_kept.size());
        d_kept.insert(d_kept.end(), bytes, bytes + added);
        bytes += added;
        if (d_kept.size() < d_payload_bytes)
            return;
        add_packet(d_kept.data(), d_payload_bytes);
    }
    for (; std::size_t(end - bytes) >= d_payload_bytes; bytes += d_payload_bytes)
        add_packet(bytes, d_payload_bytes);
    d_sender.flush();
    d_kept.assign(bytes, end);
}

void stream_encoder::finish()
{
    const std::size_t bytes = d_kept.size();
    if (!bytes)
        return;
    d_kept.resize(d_payload_bytes);
    add_packet(d_kept.data(), bytes);
    d_sender.flush();
    d_kept.clear();
}

} // namespace gr::cudsp::io
