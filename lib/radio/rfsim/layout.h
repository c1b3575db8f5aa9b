// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

/// The bytes of OpenAirInterface's rfsimulator: blocks of int16 samples, each after a header.
/// docs/channel/stacks.md says which revisions have which layout.
namespace gr::cudsp::radio
{

struct block_header {
    std::uint32_t size, antennas; ///< `size` samples for each antenna
    std::uint64_t stamp;          ///< the number of the first, on the server's clock
};

/// A: a magic number first. B: the bare header. C: a bitmap of beams last. D: after the header,
/// a beam number for each antenna.
struct block_layout {
    char name;

    std::size_t header_bytes() const { return name == 'A' || name == 'C' ? 32 : 24; }
    std::size_t beam_bytes(std::size_t antennas) const
    {
        return name == 'D' ? 2 * antennas : 0;
    }

    /// If not, the samples come antenna by antenna.
    bool interleaves() const { return name <= 'B'; }

    /// A server greets with one sample, stamped this long before its next block.
    std::uint64_t greeting_lead() const { return name <= 'B' ? 1 : 0; }

    /// All that comes before a block's samples.
    std::string write(const block_header& header, bool is_from_server) const;

    /// Throws std::runtime_error unless it is a header for so many antennas, of a size that a
    /// radio might send.
    block_header read(std::string_view bytes, bool is_from_server, std::size_t antennas) const;

    /// A radio adds a part of each antenna that it receives to the others. This is the inverse
    /// of that matrix. Throws std::runtime_error if the radio cannot take so many.
    std::vector<float> unmixing(std::size_t antennas) const;

    /// From a server's first bytes; none while they could be of several. `is_quiet` says that
    /// no more are coming for now.
    static std::optional<block_layout> detect(std::string_view first_bytes, bool is_quiet);
};

} // namespace gr::cudsp::radio
