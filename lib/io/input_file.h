// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "io/descriptor.h"
#include "io/held_bytes.h"

#include <atomic>
#include <optional>

namespace gr::cudsp::io
{

/// The bytes of a regular file, from its descriptor's position on, or of a stream: a pipe, a
/// socket or a device. A stream has no size, and is read in order by one thread at a time.
class CUDSP_API input_file
{
public:
    explicit input_file(descriptor opened);

    const std::string& name() const { return d_file.name(); }

    /// As it was when the file was opened.
    std::optional<std::uint64_t> size() const { return d_size; }

    /// From now on, only this part of a regular file counts.
    void narrow(std::uint64_t offset, std::uint64_t size);

    /// Up to `size` bytes. A regular file gives fewer only at its end, and a stream gives what
    /// has come, without waiting. `unit` is that of held_bytes.
    std::size_t read(std::uint64_t offset, void* to, std::size_t size, std::size_t unit = 1);

    /// For headers: waits until there are `least` bytes or no more, and lets them be read
    /// again.
    std::string peek(std::uint64_t offset, std::size_t size, std::size_t least);

    /// Whether a stream will bring nothing more.
    bool has_ended() const { return d_has_ended; }

    /// Returns when a stream has news, or after 25 ms. See descriptor::becomes_ready().
    void wait();

    /// From any thread: a stream ends at its next silence.
    void abandon() { d_is_abandoned = true; }
    bool is_abandoned() const { return d_is_abandoned; }

private:
    std::size_t read_piece(std::uint64_t offset, char* to, std::size_t size) const;
    std::size_t read_pieces(std::uint64_t offset, char* to, std::size_t size);
    std::size_t take(char* to, std::size_t most);

    descriptor d_file;
    std::uint64_t d_start = 0;
    std::optional<std::uint64_t> d_size;
    held_bytes d_stream;
    bool d_has_ended = false;
    std::atomic<bool> d_is_abandoned = false;
};

} // namespace gr::cudsp::io
