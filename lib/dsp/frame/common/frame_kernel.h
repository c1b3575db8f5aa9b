// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <gr-cudsp/dsp/frame_operation.h>

#include "device/queue.h"

#include <algorithm>
#include <cstdint>
#include <string>

namespace gr::cudsp::dsp
{

/// The CPU or the CUDA side of a frame operation.
class frame_kernel
{
public:
    /// No run has more samples, so an int can index even their real and imaginary parts.
    static constexpr std::size_t most_samples = 1 << 29;

    virtual ~frame_kernel() = default;

    /// How many frames a run may have, if scratch memory limits that.
    virtual std::size_t most_frames() const { return most_samples; }

    virtual void run(const void* input, void* output, int frames, const queue& on) = 0;
};

/// How many frames share one lot of scratch memory, if each needs 1 / `shrink` of its size: at
/// least one, and enough that a launch is small beside its work.
inline std::size_t frames_in_scratch(std::size_t frame_bytes, std::size_t shrink = 1)
{
    constexpr std::size_t scratch_bytes = 32 << 20;
    return std::max<std::size_t>(1, scratch_bytes * shrink / frame_bytes);
}

/// Checks the arguments PREFIXwidth and PREFIXheight against the limits on rows and frames.
frame_shape check_frame(std::int64_t width, std::int64_t height, std::size_t sample_bytes,
                        const std::string& prefix = "");

} // namespace gr::cudsp::dsp
