// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <gr-cudsp/dsp/limits.h>

#include "device/queue.h"

#include <complex>

/// Between complex floats and the frames of a recording. A frame holds one sample of each
/// channel, and a sample holds two rails: I, then Q. An integer rail's full scale is 1.
namespace gr::cudsp::dsp
{

struct CUDSP_API frame_format {
    char kind = 'f';            ///< 'f', 'i' or 'u', as in NumPy
    std::size_t rail_bytes = 4; ///< 3 only for reading
    bool is_big_endian = false;
    double zero = 0; ///< the stored value that stands for 0
    std::size_t channels = 1;

    std::size_t frame_bytes() const { return 2 * rail_bytes * channels; }

    /// Whether a frame is one std::complex<float>.
    bool is_plain() const
    {
        return kind == 'f' && rail_bytes == 4 && !is_big_endian && channels == 1;
    }

    /// Throws std::invalid_argument unless there is code for it.
    const frame_format& checked() const;
};

/// What writing integers has cost so far.
struct rounding_cost {
    double clipped;       ///< samples
    double signal, error; ///< energies, in steps squared
    double noise;         ///< the energy of what is stored, less the noiseless samples
};

struct decode_frames {
    frame_format format;
    const void* frames;
    std::complex<float>* channels[limits::antennas];
    std::size_t count;

    CUDSP_API void enqueue(const queue& on) const;
};

/// Integers round and saturate, and NaN becomes 0 in them.
struct encode_frames {
    frame_format format;
    const std::complex<float>* channels[limits::antennas];
    const std::complex<float>* noiseless[limits::antennas]; ///< all null if there are none
    void* frames;
    std::size_t count;
    rounding_cost* cost; ///< in the device's memory, and added to; or null

    CUDSP_API void enqueue(const queue& on) const;
};

void decode_cuda(const decode_frames& job, const queue& on);
void encode_cuda(const encode_frames& job, const queue& on);

/// The sum of |x|^2 over all channels, in double precision. The frames are in host memory.
CUDSP_API double energy_of_frames(const frame_format& format, const void* frames,
                                  std::size_t count);

} // namespace gr::cudsp::dsp
