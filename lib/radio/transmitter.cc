// SPDX-License-Identifier: GPL-3.0-or-later
#include "radio/transmitter.h"

#include <algorithm>
#include <cstring>

namespace gr::cudsp::radio
{

transmitter::transmitter(const radio_plan& plan, const context& shared)
    : d_source(plan.source), d_lanes(plan.num_tx), d_is_sending(is_file())
{
    for (const std::string& address : plan.tx)
        sockets.emplace_back(shared, address);
}

std::uint64_t transmitter::available() const
{
    std::uint64_t end = d_lanes.empty() ? 0 : UINT64_MAX;
    for (const lane& one : d_lanes)
        end = std::min(end, one.end);
    return end;
}

std::uint64_t transmitter::tail() const
{
    std::uint64_t end = 0;
    for (const lane& one : d_lanes)
        end = std::max(end, one.end);
    return end;
}

void transmitter::start_at(std::uint64_t sample)
{
    for (lane& one : d_lanes)
        one.end = sample;
    d_is_sending = true;
}

void transmitter::take_replies()
{
    for (std::size_t antenna = 0; antenna < sockets.size() && d_is_sending; antenna++) {
        for (const chunk& reply : sockets[antenna].replies)
            d_lanes[antenna].append(reply);
        sockets[antenna].replies.clear();
    }
}

bool transmitter::has_room() const
{
    constexpr std::uint64_t most_kept = 1 << 20;
    return available() < d_oldest_needed + most_kept;
}

void transmitter::ask(std::uint64_t end)
{
    // A radio may write a long gap to one antenna before it turns to the next.
    constexpr std::uint64_t longest_lead = 1 << 25;
    if (!d_is_sending || !has_room())
        return;
    end = std::min(end, available() + longest_lead);
    for (std::size_t antenna = 0; antenna < sockets.size(); antenna++)
        if (d_lanes[antenna].end < end)
            sockets[antenna].ask();
}

void transmitter::read_file(std::uint64_t end)
{
    if (!d_source || !d_is_sending || end <= available() || !has_room())
        return;
    const std::size_t most = end - available();
    std::vector<std::complex<float>> samples(antennas() * most);
    const std::size_t count = d_source({samples.data(), antennas(), most, most});
    d_is_sending = count != 0;
    for (std::size_t antenna = 0; antenna < antennas() && count; antenna++)
        d_lanes[antenna].append(chunk::copy_of(&samples[antenna * most], count));
}

void transmitter::copy(std::uint64_t first, const antenna_rows& rows) const
{
    const std::uint64_t end = first + rows.count;
    for (std::size_t antenna = 0; antenna < antennas(); antenna++) {
        const std::deque<placed_chunk>& chunks = d_lanes[antenna].chunks;
        std::complex<float>* const row = rows.first + antenna * rows.stride;
        std::uint64_t done = first;
        for (auto one = std::partition_point(chunks.begin(), chunks.end(),
                                             [&](const auto& it) { return it.end <= first; });
             one != chunks.end() && one->end - one->count < end; ++one) {
            const std::uint64_t start = one->end - one->count, from = std::max(start, done);
            std::fill(row + (done - first), row + (from - first), 0);
            done = std::min(one->end, end);
            std::memcpy(static_cast<void*>(row + (from - first)),
                        one->bytes.get() + (from - start) * sample_bytes,
                        (done - from) * sample_bytes);
        }
        std::fill(row + (done - first), row + rows.count, 0);
    }
}

void transmitter::forget_before(std::uint64_t sample, level_meter& meter)
{
    d_oldest_needed = sample;
    for (lane& one : d_lanes)
        for (; !one.chunks.empty() && one.chunks.front().end <= sample; one.chunks.pop_front())
            meter.add(sums, std::move(one.chunks.front()));
}

} // namespace gr::cudsp::radio
