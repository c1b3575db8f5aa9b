// SPDX-License-Identifier: GPL-3.0-or-later
#include "io/item_reader.h"

#include <stdexcept>

namespace gr::cudsp::io
{

item_reader::item_reader(std::shared_ptr<input_file> file, std::size_t item_bytes,
                         const std::vector<span>& spans, stream_layout layout)
    : d_file(std::move(file)), d_item_bytes(item_bytes), d_layout(std::move(layout)),
      d_left(spans.at(0))
{
    for (const span& one : spans) {
        d_offsets.push_back(one.offset);
        d_starts.push_back(d_starts.back() + one.size);
    }
}

std::optional<std::uint64_t> item_reader::length() const
{
    return d_file->size() ? std::optional(d_starts.back() / d_item_bytes) : std::nullopt;
}

std::size_t item_reader::read(std::uint64_t first, void* to, std::size_t count, bool keeps)
{
    if (const auto whole = length()) {
        count = std::min<std::uint64_t>(count, *whole - std::min(first, *whole));
        const std::size_t items =
            read_spans(first * d_item_bytes, static_cast<char*>(to), count * d_item_bytes) /
            d_item_bytes;
        if (count && !items)
            throw std::invalid_argument(d_file->name() + " has shrunk: it ended after " +
                                        std::to_string(first) + " of " +
                                        std::to_string(*whole) + " samples");
        return items;
    }
    const std::size_t items =
        d_joined.read(first * d_item_bytes, to, count * d_item_bytes,
                      keeps ? held_bytes::keep_all : d_item_bytes,
                      [this](char* next, std::size_t most) { return take(next, most); }) /
        d_item_bytes;
    if (count && !items && d_failure)
        throw std::invalid_argument(*d_failure);
    return items;
}

std::size_t item_reader::read_spans(std::uint64_t offset, char* to, std::size_t size)
{
    std::size_t index =
        std::upper_bound(d_starts.begin(), d_starts.end(), offset) - d_starts.begin() - 1;
    std::size_t done = 0;
    for (; done < size; index++) {
        const std::uint64_t within = offset + done - d_starts[index];
        const std::size_t wanted =
            std::min<std::uint64_t>(size - done, d_starts[index + 1] - offset - done);
        const std::size_t count = d_file->read(d_offsets[index] + within, to + done, wanted);
        done += count;
        if (count < wanted)
            break;
    }
    return done;
}

std::size_t item_reader::take(char* to, std::size_t most)
{
    try {
        while (!d_has_ended && (d_left.size || begins_next_span())) {
            const std::size_t count =
                d_file->read(d_left.offset, to, std::min<std::uint64_t>(most, d_left.size));
            d_left = {d_left.offset + count, d_left.size - count};
            if (count)
                return count;
            if (d_left.size && !d_file->has_ended())
                break;
            if (d_left.size)
                end(true);
        }
    } catch (const std::invalid_argument& cause) { // the items before it are read first
        d_failure = cause.what();
        d_has_ended = true;
    }
    return 0;
}

bool item_reader::begins_next_span()
{
    std::optional<span> next;
    if (d_layout.next_span) {
        // The parser would wait for its header.
        if (d_file->peek(d_left.offset, 1, 0).empty() && !d_file->has_ended())
            return false;
        next = d_layout.next_span();
    }
    if (next)
        d_left = *next;
    else
        end(false);
    return next.has_value();
}

void item_reader::end(bool is_cut)
{
    d_has_ended = true;
    if (d_layout.check_end && !d_file->is_abandoned())
        d_layout.check_end(d_joined.taken(), is_cut);
}

} // namespace gr::cudsp::io
