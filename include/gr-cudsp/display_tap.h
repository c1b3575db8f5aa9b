// SPDX-License-Identifier: GPL-3.0-or-later
// Written by scripts/describe_blocks.py; do not edit.
// clang-format off
#pragma once

#include <gr-cudsp/block.h>

namespace gr::cudsp
{

/// Passes one frame of items in each update_time, so that only what a display draws leaves the
///     GPU.
///
/// The other items are dropped with their tags. Time is measured by counting items, not by the
///     clock. Each input has its own output, and all stay aligned.
/// If frames would overlap, all items pass. A last frame that is not full is dropped.
///
/// itemsize: bytes in an item.
/// frame: the number of consecutive items that pass, such as the display's FFT size or number
///     of points; at least 1.
/// sample_rate: the input's rate, in items per second; 0 to 1000000000000000.0.
/// update_time: the time from the start of one frame to the start of the next, in seconds; 0 to
///     1000000000000000.0.
/// whole_frames: rounds the spacing of the frames to a whole number of frames, so that a
///     pattern that repeats with the frame stands still on the display.
class CUDSP_API display_tap : public block
{
public:
    using sptr = std::shared_ptr<display_tap>;

    static sptr make(
        std::int64_t itemsize,
        std::int64_t frame,
        double sample_rate,
        double update_time = 0.1,
        bool whole_frames = false,
        const std::string& device = "auto");

    /// The present sample_rate.
    virtual double sample_rate() const = 0;

    /// Changes sample_rate: the input's rate, in items per second; 0 to 1000000000000000.0.
    virtual void set_sample_rate(double sample_rate) = 0;

    /// The present update_time.
    virtual double update_time() const = 0;

    /// Changes update_time: the time from the start of one frame to the start of the next, in
    ///     seconds; 0 to 1000000000000000.0.
    virtual void set_update_time(double update_time) = 0;

protected:
    using block::block;
};

} // namespace gr::cudsp
