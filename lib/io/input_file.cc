// SPDX-License-Identifier: GPL-3.0-or-later
#include "io/input_file.h"

#include "core/arithmetic.h"
#include "core/parallel_for.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

namespace gr::cudsp::io
{
namespace
{

/// Waking a thread takes about as long as reading this.
constexpr std::size_t bytes_for_a_thread = 512 << 10;

/// Small enough that the threads end together.
constexpr std::size_t piece_bytes = 256 << 10;

} // namespace

input_file::input_file(descriptor opened) : d_file(std::move(opened))
{
    struct stat status = {};
    if (fstat(d_file.number(), &status))
        d_file.fail();
    if (S_ISDIR(status.st_mode)) {
        errno = EISDIR;
        d_file.fail();
    }
    if (!S_ISREG(status.st_mode))
        return;
    d_start = lseek(d_file.number(), 0, SEEK_CUR);
    d_size = std::max<std::uint64_t>(status.st_size, d_start) - d_start;
    posix_fadvise(d_file.number(), 0, 0, POSIX_FADV_SEQUENTIAL);
}

void input_file::narrow(std::uint64_t offset, std::uint64_t size)
{
    d_start += offset;
    d_size = size;
}

std::size_t input_file::read(std::uint64_t offset, void* to, std::size_t size, std::size_t unit)
{
    if (!d_size)
        return d_stream.read(offset, to, size, unit,
                             [this](char* next, std::size_t most) { return take(next, most); });
    size = std::min<std::uint64_t>(size, *d_size - std::min(offset, *d_size));
    return size < 2 * bytes_for_a_thread ? read_piece(offset, static_cast<char*>(to), size)
                                         : read_pieces(offset, static_cast<char*>(to), size);
}

std::size_t input_file::read_piece(std::uint64_t offset, char* to, std::size_t size) const
{
    std::size_t done = 0;
    while (done < size) {
        const ssize_t count =
            pread(d_file.number(), to + done, size - done, off_t(d_start + offset + done));
        if (count == 0)
            break;
        if (count > 0)
            done += count;
        else if (errno != EINTR)
            d_file.fail();
    }
    return done;
}

std::size_t input_file::read_pieces(std::uint64_t offset, char* to, std::size_t size)
{
    std::vector<std::size_t> counts(dsp::ceil_div(size, piece_bytes));
    const int threads = dsp::threads_for_copying(size / bytes_for_a_thread);
    dsp::parallel_for(counts.size(), threads, [&](std::size_t piece) {
        const std::size_t first = piece * piece_bytes;
        counts[piece] =
            read_piece(offset + first, to + first, std::min(piece_bytes, size - first));
    });
    // In a file that has shrunk, nothing after the first short piece counts.
    std::size_t done = 0;
    for (std::size_t piece = 0; piece < counts.size() && done == piece * piece_bytes; piece++)
        done += counts[piece];
    return done;
}

// The descriptor may be the shell's, and block. A FIFO that has had no writer yet is not ready.
std::size_t input_file::take(char* to, std::size_t most)
{
    std::size_t done = 0;
    while (done < most && !d_has_ended && d_file.is_ready(POLLIN)) {
        const ssize_t count = ::read(d_file.number(), to + done, most - done);
        if (count < 0 && (done || errno == EINTR || errno == EAGAIN))
            break;
        if (count < 0)
            d_file.fail();
        done += count;
        d_has_ended = count == 0;
    }
    return done;
}

std::string input_file::peek(std::uint64_t offset, std::size_t size, std::size_t least)
{
    std::string bytes(std::min<std::uint64_t>(size, d_size.value_or(size)), '\0');
    std::size_t count = 0;
    while ((count = read(offset, bytes.data(), bytes.size(), held_bytes::keep_all)) < least &&
           !d_size && !d_has_ended)
        wait();
    bytes.resize(count);
    return bytes;
}

void input_file::wait()
{
    if (!d_size && !d_has_ended && !d_file.becomes_ready(POLLIN))
        d_has_ended = d_is_abandoned;
}

} // namespace gr::cudsp::io
