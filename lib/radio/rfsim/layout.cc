// SPDX-License-Identifier: GPL-3.0-or-later
#include "radio/rfsim/layout.h"

#include <gr-cudsp/dsp/limits.h>

#include "radio/chunk.h"

#include <cstdlib>
#include <cstring>
#include <stdexcept>

namespace gr::cudsp::radio
{
namespace
{

static_assert(sizeof(block_header) == 16 && __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__);

constexpr std::size_t magic_bytes = 8, beam_map_offset = 24;

/// Of all antennas. A radio writes a slot at a time, or at most a frame.
constexpr std::uint64_t most_block_samples = 1 << 24;

std::string magic(bool is_from_server)
{
    return std::string(magic_bytes, is_from_server ? '\xb5' : '\xa5');
}

template <class T>
T value_at(std::string_view bytes, std::size_t offset)
{
    T value{};
    bytes.copy(reinterpret_cast<char*>(&value), sizeof(value), offset);
    return value;
}

} // namespace

std::string block_layout::write(const block_header& header, bool is_from_server) const
{
    std::string bytes = name == 'A' ? magic(is_from_server) : "";
    bytes.append(reinterpret_cast<const char*>(&header), sizeof(header));
    bytes.resize(header_bytes() + beam_bytes(header.antennas));
    if (name == 'C')
        bytes[beam_map_offset] = 1;
    return bytes;
}

block_header block_layout::read(std::string_view bytes, bool is_from_server,
                                std::size_t antennas) const
{
    const auto header = value_at<block_header>(bytes, name == 'A' ? magic_bytes : 0);
    const bool has_magic = name != 'A' || bytes.substr(0, magic_bytes) == magic(is_from_server);
    if (!has_magic || !header.antennas || header.antennas > dsp::limits::antennas ||
        std::uint64_t(header.size) * header.antennas > most_block_samples)
        throw std::runtime_error("sent an impossible header, of " +
                                 std::to_string(header.size) + " samples for " +
                                 std::to_string(header.antennas) +
                                 " antennas; it is not rfsimulator's layout " + name);
    if (header.antennas != antennas)
        throw std::runtime_error("sends " + std::to_string(header.antennas) +
                                 " antennas, but its num_tx is " + std::to_string(antennas));
    if (name == 'C' &&
        __builtin_popcountll(value_at<std::uint64_t>(bytes, beam_map_offset)) != 1)
        throw std::runtime_error(
            "does not send exactly one beam; turn its beam simulation off, "
            "or check that it has rfsimulator's layout C");
    return header;
}

std::vector<float> block_layout::unmixing(std::size_t antennas) const
{
    if (interleaves() && antennas > 4)
        throw std::runtime_error(std::string("has rfsimulator's layout ") + name +
                                 ", which receives at most 4 antennas, but its num_rx is " +
                                 std::to_string(antennas));
    const int n = int(antennas);
    std::vector<std::vector<double>> rows(n, std::vector<double>(2 * antennas));
    for (int r = 0; r < n; r++) {
        rows[r][n + r] = 1;
        for (int t = 0; t < n; t++) {
            const int distance = std::abs(r - t);
            rows[r][t] = !distance ? 1 : interleaves() ? 0.4 / (1 << distance) : 0.2 / distance;
        }
    }
    // Gauss-Jordan. The matrix is positive definite, so it needs no pivoting.
    for (int pivot = 0; pivot < n; pivot++) {
        const std::vector<double> own = rows[pivot];
        for (int r = 0; r < n; r++) {
            const double times = (rows[r][pivot] - (r == pivot)) / own[pivot];
            for (int column = 0; column < 2 * n; column++)
                rows[r][column] -= times * own[column];
        }
    }
    std::vector<float> inverse;
    for (const std::vector<double>& row : rows)
        inverse.insert(inverse.end(), row.begin() + n, row.end());
    return inverse;
}

// The greetings differ in length, so the layout is the one after whose greeting a header
// follows. A server that waits for an answer first has sent exactly that length.
std::optional<block_layout> block_layout::detect(std::string_view bytes, bool is_quiet)
{
    if (bytes.size() < sizeof(block_header))
        return {};
    if (bytes.substr(0, magic_bytes) == magic(true))
        return {{'A'}};
    const auto greeting = value_at<block_header>(bytes, 0);
    // In layout B, a block of samples may overtake the greeting. read() refuses what is
    // neither.
    if (greeting.size != 1 || !greeting.antennas || greeting.antennas > dsp::limits::antennas)
        return {{'B'}};
    for (const block_layout one : {block_layout{'B'}, {'C'}, {'D'}}) {
        const std::size_t length = one.header_bytes() + one.beam_bytes(greeting.antennas) +
                                   int16_sample_bytes * greeting.antennas;
        if (bytes.size() < length ||
            (one.name == 'C' && value_at<std::uint64_t>(bytes, beam_map_offset) != 1))
            continue;
        const auto next = value_at<block_header>(bytes, length);
        if ((is_quiet && bytes.size() == length) ||
            (bytes.size() >= length + sizeof(next) && next.size &&
             next.antennas == greeting.antennas && next.stamp - greeting.stamp < 1ULL << 32))
            return one;
    }
    return {};
}

} // namespace gr::cudsp::radio
