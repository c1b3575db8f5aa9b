// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <gr-cudsp/dsp/complex.h>
#include <gr-cudsp/dsp/memory.h>

#include "core/arithmetic.h"
#include "device/queue.h"
#include "device/runtime.h"
#include "device/streams.h"

#include <algorithm>
#include <cstdint>

namespace gr::cudsp::dsp
{

/// A stream as a kernel sees it: x[0] is the first new sample, x[-1] the last of the past.
template <class T>
struct stream_view {
    const T* input;
    const T* past;          ///< a ring of mask + 1 samples
    std::uint32_t mask;     ///< the ring's size less one
    std::uint32_t position; ///< where x[0] will go in the ring
    std::size_t pitch = 0;  ///< of the input's rows, if more streams follow this one

    CUDSP_HOST_DEVICE stream_view of_stream(std::size_t stream) const
    {
        return {input + stream * pitch, past + stream * ring_size(), mask, position, pitch};
    }

    CUDSP_HOST_DEVICE std::size_t ring_size() const { return std::size_t{mask} + 1; }

    /// From address(index) to the same in the next stream.
    std::size_t pitch_at(std::int64_t index) const { return index >= 0 ? pitch : ring_size(); }

    CUDSP_HOST_DEVICE const T* address(std::int64_t index) const
    {
        return index >= 0 ? input + index
                          : past + ((position + static_cast<std::uint32_t>(index)) & mask);
    }

    /// Before the kept length, this gives stale samples but never reads out of bounds.
    CUDSP_HOST_DEVICE T operator[](std::int64_t index) const { return *address(index); }

    /// Calls visit(address, done, run) for each unbroken run of `count` samples from x[first]
    /// on.
    template <class Visit>
    void in_runs(std::int64_t first, std::size_t count, const Visit& visit) const
    {
        for (std::size_t done = 0, run = 0; done < count; done += run, first += run) {
            const T* from = address(first);
            run = count - done;
            if (first < 0)
                run = std::min({run, std::size_t(-first), std::size_t(past + mask + 1 - from)});
            visit(from, done, run);
        }
    }

    /// On the CPU: x[first] to x[first + count - 1] in one piece, copied to `scratch` only if
    /// they reach into the past.
    const T* contiguous(std::int64_t first, std::size_t count, T* scratch) const
    {
        if (first >= 0)
            return input + first;
        in_runs(first, count, [&](const T* from, std::size_t done, std::size_t run) {
            std::copy_n(from, run, scratch + done);
        });
        return scratch;
    }
};

/// The latest samples of one or more ports, kept on the device where an operation runs.
/// A call costs time in proportion to its new samples, however long the history is.
class CUDSP_API input_history
{
public:
    /// \param sample_bytes 4, 8 or 16
    /// \param lengths how many past samples each port keeps; they start as zeros
    /// \param streams how many each port has
    input_history(const device& where, std::size_t sample_bytes,
                  const std::vector<std::size_t>& lengths, std::size_t streams = 1);

    /// T is any type of `sample_bytes` bytes.
    template <class T>
    stream_view<T> view(const T* input, std::size_t lane = 0) const
    {
        return {input, reinterpret_cast<const T*>(ring(lane)), mask(lane), d_position};
    }

    /// Of all the streams of the first port.
    template <class T>
    stream_view<T> view_rows(const T* input, std::size_t pitch) const
    {
        stream_view<T> x = view(input);
        x.pitch = pitch;
        return x;
    }

    /// Enqueue this after the kernels that read view(): it makes `count` new samples the past.
    /// \param pitch of the inputs' rows
    void advance(const void* const* inputs, std::size_t count, stream_handle stream,
                 std::size_t pitch = 0);
    void advance(const void* input, std::size_t count, stream_handle stream,
                 std::size_t pitch = 0)
    {
        advance(&input, count, stream, pitch);
    }

    /// advance(), for a caller whose own kernel has put the samples in the rings.
    void skip(std::size_t count) { d_position += static_cast<std::uint32_t>(count); }

    /// Keeps the latest samples; those older than the old length count as zero. Unless the
    /// lengths are unchanged, this allocates and waits for the stream.
    void resize(const std::vector<std::size_t>& lengths, stream_handle stream);

    void clear(stream_handle stream);

    /// One port's share of an advance(), in 4-byte words.
    struct append {
        const std::uint32_t* from;
        std::uint32_t* ring;
        std::uint32_t mask, position, count;
    };

    /// The pitch is in words too.
    struct appends {
        const append* ports;
        std::size_t count, streams, pitch;
    };

private:
    struct lane_layout {
        std::size_t length, first_word, ring_size;
    };

    std::uint32_t* ring(std::size_t lane) const
    {
        return d_words.data() + d_lanes[lane].first_word;
    }
    std::uint32_t mask(std::size_t lane) const { return d_lanes[lane].ring_size - 1; }

    device d_device;
    std::size_t d_sample_words, d_streams;
    std::vector<lane_layout> d_lanes;
    array<std::uint32_t> d_words;
    std::uint32_t d_position = 0;
    std::vector<append> d_appends;
};

void append_history_cuda(const input_history::appends& all, const queue& on);

} // namespace gr::cudsp::dsp
