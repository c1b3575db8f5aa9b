// SPDX-License-Identifier: GPL-3.0-or-later
#include "dsp/input_history.h"

#include "dsp/gather/row_copy.h"

namespace gr::cudsp::dsp
{
namespace
{

void append_history_cpu(const input_history::appends& all, const queue& on)
{
    for (const auto* one = all.ports; one != all.ports + all.count; one++) {
        const std::size_t size = std::size_t{one->mask} + 1, start = one->position & one->mask;
        const std::size_t before_wrap = std::min<std::size_t>(one->count, size - start);
        copy_rows(one->ring + start, size, one->from, all.pitch, before_wrap, all.streams, on);
        copy_rows(one->ring, size, one->from + before_wrap, all.pitch, one->count - before_wrap,
                  all.streams, on);
    }
}

} // namespace

input_history::input_history(const device& where, std::size_t sample_bytes,
                             const std::vector<std::size_t>& lengths, std::size_t streams)
    : d_device(where), d_sample_words(sample_bytes / 4), d_streams(streams)
{
    std::size_t words = 0;
    for (const std::size_t length : lengths) {
        d_lanes.push_back({length, words, next_power_of_two(length)});
        words += d_lanes.back().ring_size * d_sample_words * streams;
    }
    d_words = array<std::uint32_t>(where, words);
    d_appends.reserve(lengths.size());
}

void input_history::advance(const void* const* inputs, std::size_t count, stream_handle stream,
                            std::size_t pitch)
{
    d_appends.clear();
    for (std::size_t lane = 0; lane < d_lanes.size(); lane++) {
        const std::size_t kept = std::min(count, d_lanes[lane].length);
        const std::size_t skipped = count - kept;
        if (kept)
            d_appends.push_back(
                {static_cast<const std::uint32_t*>(inputs[lane]) + skipped * d_sample_words,
                 ring(lane), std::uint32_t(d_lanes[lane].ring_size * d_sample_words - 1),
                 std::uint32_t((d_position + skipped) * d_sample_words),
                 std::uint32_t(kept * d_sample_words)});
    }
    const appends all{d_appends.data(), d_appends.size(), d_streams, pitch * d_sample_words};
    CUDSP_KERNEL(d_device, append_history)(all, {d_device, stream});
    d_position += static_cast<std::uint32_t>(count);
}

void input_history::resize(const std::vector<std::size_t>& lengths, stream_handle stream)
{
    const auto same = [](std::size_t length, const auto& lane) {
        return length == lane.length;
    };
    if (std::equal(lengths.begin(), lengths.end(), d_lanes.begin(), d_lanes.end(), same))
        return;

    input_history resized(d_device, 4 * d_sample_words, lengths, d_streams);
    const std::size_t bytes = 4 * d_sample_words;
    for (std::size_t lane = 0; lane < lengths.size(); lane++) {
        // The new position is 0, so the kept samples end where the new ring ends.
        std::size_t left = std::min(lengths[lane], d_lanes[lane].length);
        for (std::size_t run = 0; left; left -= run) {
            const std::size_t from = (d_position - left) & mask(lane);
            const std::size_t to = resized.d_lanes[lane].ring_size - left;
            run = std::min(left, d_lanes[lane].ring_size - from);
            row_copy{resized.ring(lane) + to * d_sample_words,
                     resized.d_lanes[lane].ring_size * bytes,
                     ring(lane) + from * d_sample_words,
                     d_lanes[lane].ring_size * bytes,
                     run * bytes,
                     d_streams}
                .enqueue({d_device, stream});
        }
    }
    wait(d_device, stream);
    *this = std::move(resized);
}

void input_history::clear(stream_handle stream)
{
    zero(d_device, d_words.data(), 4 * d_words.size(), stream);
}

} // namespace gr::cudsp::dsp
