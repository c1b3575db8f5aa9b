// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <gr-cudsp/dsp/complex.h>

#include "dsp/input_history.h"

namespace gr::cudsp::dsp
{

/// Point n + j step of a frame that is rotated by 0 or by half its size. Unless `Count` is 1,
/// so many steps span the frame.
template <int Count, class T>
CUDSP_HOST_DEVICE T* rotated(T* frame, unsigned size, unsigned rotation, unsigned n,
                             unsigned step, int j)
{
    if (Count == 1)
        return frame + (n + rotation < size ? n + rotation : n + rotation - size);
    return frame + (j < Count / 2 ? int(n + rotation) : int(n - rotation)) + j * step;
}

/// Frames of a stream of float, cf32 or sc16, times a window. Point n of a frame is its sample
/// n + rotation, which wraps; a rotated frame does not reach into the past.
template <class Sample>
struct windowed_frames {
    stream_view<Sample> x;
    std::int64_t first;
    unsigned size, hop, rotation;
    const float* window; ///< null for none

    CUDSP_HOST_DEVICE windowed_frames of_stream(std::size_t stream) const
    {
        return {x.of_stream(stream), first, size, hop, rotation, window};
    }

    const cf32* plain() const
    {
        if constexpr (std::is_same_v<Sample, cf32>)
            if (!window && !rotation && first >= 0 && hop == size)
                return x.input + first;
        return nullptr;
    }

#ifdef __CUDACC__
    template <int Count>
    __device__ void load(cf32 (&v)[Count], std::size_t frame, unsigned n, unsigned step) const
    {
        const std::int64_t start = first + std::int64_t(frame * hop);
        if (start >= 0) {
#pragma unroll
            for (int j = 0; j < Count; j++)
                v[j] = to_cf32(*rotated<Count>(x.input + start, size, rotation, n, step, j));
        } else {
#pragma unroll
            for (int j = 0; j < Count; j++)
                v[j] = to_cf32(x[start + n + j * step]);
        }
        if (window) {
#pragma unroll
            for (int j = 0; j < Count; j++)
                v[j] = v[j] * __ldg(rotated<Count>(window, size, rotation, n, step, j));
        }
    }
#endif

    /// On the CPU.
    void copy(cf32* to, std::size_t first_frame, std::size_t count) const
    {
        for (std::size_t frame = 0; frame < count; frame++, to += size) {
            const std::int64_t start = first + std::int64_t((first_frame + frame) * hop);
            copy_samples(to, start, rotation, size);
            copy_samples(to + size - rotation, start, 0, rotation);
        }
    }

private:
    void copy_samples(cf32* __restrict to, std::int64_t start, std::size_t n,
                      std::size_t end) const
    {
        for (; n < end && start + std::int64_t(n) < 0; n++)
            *to++ = to_cf32(x[start + std::int64_t(n)]) * (window ? window[n] : 1);
        const Sample* from = x.input + (start + std::int64_t(n));
        for (std::size_t i = 0; i < end - n; i++)
            to[i] = window ? to_cf32(from[i]) * window[n + i] : to_cf32(from[i]);
    }
};

} // namespace gr::cudsp::dsp
