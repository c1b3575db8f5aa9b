// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "io/input_file.h"

#include <functional>
#include <memory>

namespace gr::cudsp::io
{

/// Bytes of a file that are samples.
struct span {
    std::uint64_t offset, size;

    static constexpr std::uint64_t endless = std::uint64_t{1} << 62;
};

/// The parser of a stream's headers, which is asked when the reader gets to them. Either
/// function may be empty, and may throw.
struct stream_layout {
    /// Nothing if there are no more samples.
    std::function<std::optional<span>()> next_span;

    /// Is told the bytes in all spans, and whether the stream ended within one.
    std::function<void(std::uint64_t, bool)> check_end;
};

/// Whole items from the spans of a file or a stream, joined up without what lies between them.
class CUDSP_API item_reader
{
public:
    /// A regular file's spans lie within it. A stream is given only its first.
    item_reader(std::shared_ptr<input_file> file, std::size_t item_bytes,
                const std::vector<span>& spans, stream_layout layout = {});

    input_file& file() const { return *d_file; }
    std::size_t item_bytes() const { return d_item_bytes; }

    /// In items. A stream has none.
    std::optional<std::uint64_t> length() const;

    /**
     * Up to `count` items from number `first` on. It never waits, so a stream may give none.
     * A stream is read in order, but if it `keeps` these items they can be read again.
     *
     * If a file has shrunk, or a stream ends badly, it throws once no whole item is left.
     */
    std::size_t read(std::uint64_t first, void* to, std::size_t count, bool keeps = false);

    /// After a read that gave fewer than were asked for: whether that was the end.
    bool has_ended() const { return d_has_ended || d_file->size(); }

private:
    std::size_t read_spans(std::uint64_t offset, char* to, std::size_t size);
    std::size_t take(char* to, std::size_t most);
    bool begins_next_span();
    void end(bool is_cut);

    std::shared_ptr<input_file> d_file;
    std::size_t d_item_bytes;

    // Of a regular file: where each span lies in it, and where in the joined bytes.
    std::vector<std::uint64_t> d_offsets, d_starts{0};

    stream_layout d_layout;
    span d_left{}; ///< of the stream's present span
    held_bytes d_joined;
    bool d_has_ended = false;
    std::optional<std::string> d_failure;
};

} // namespace gr::cudsp::io
