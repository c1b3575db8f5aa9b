// SPDX-License-Identifier: GPL-3.0-or-later
#include "dsp/frame/short_rows/short_rows.h"

#include "dsp/frame/transpose/kernels.h"

#include <vector>

namespace gr::cudsp::dsp
{
namespace
{

/// From about this width on, two transpositions cost more than they save.
constexpr std::size_t long_row = 32;

class sideways final : public frame_kernel
{
public:
    sideways(const frame_shape& from, const frame_shape& to, std::size_t sample_bytes,
             std::unique_ptr<frame_kernel> turned)
        : d_turn(make_transpose_cpu(from, sample_bytes)), d_turned(std::move(turned)),
          d_turn_back(make_transpose_cpu({to.height, to.width}, sample_bytes)),
          d_input(from.samples() * sample_bytes), d_output(to.samples() * sample_bytes)
    {
    }

    void run(const void* input, void* output, int frames, const queue& on) override
    {
        for (int frame = 0; frame < frames; frame++) {
            d_turn->run(static_cast<const char*>(input) + frame * d_input.size(),
                        d_input.data(), 1, on);
            d_turned->run(d_input.data(), d_output.data(), 1, on);
            d_turn_back->run(d_output.data(),
                             static_cast<char*>(output) + frame * d_output.size(), 1, on);
        }
    }

private:
    std::unique_ptr<frame_kernel> d_turn, d_turned, d_turn_back;
    std::vector<std::byte> d_input, d_output;
};

class interleaved final : public frame_kernel
{
public:
    interleaved(const frame_shape& frame, std::size_t sample_bytes,
                std::unique_ptr<frame_kernel> together, std::unique_ptr<frame_kernel> alone)
        : d_group(frames_to_interleave(frame)), d_frame_bytes(frame.samples() * sample_bytes),
          d_together({frame.samples(), std::size_t(d_group)},
                     {frame.samples(), std::size_t(d_group)}, sample_bytes,
                     std::move(together)),
          d_alone(std::move(alone))
    {
    }

    void run(const void* input, void* output, int frames, const queue& on) override
    {
        const int left = frames % d_group;
        const std::size_t done = (frames - left) * d_frame_bytes;
        d_together.run(input, output, frames / d_group, on);
        d_alone->run(static_cast<const char*>(input) + done, static_cast<char*>(output) + done,
                     left, on);
    }

private:
    int d_group;
    std::size_t d_frame_bytes;
    sideways d_together;
    std::unique_ptr<frame_kernel> d_alone;
};

} // namespace

bool is_narrow(const frame_shape& frame)
{
    // The bound keeps the scratch memory small.
    constexpr std::size_t most_samples = 1 << 22;
    return frame.width < long_row && frame.height >= std::max(long_row, 3 * frame.width) &&
           frame.samples() <= most_samples;
}

std::unique_ptr<frame_kernel> make_sideways(const frame_shape& from, const frame_shape& to,
                                            std::size_t sample_bytes,
                                            std::unique_ptr<frame_kernel> turned)
{
    return std::make_unique<sideways>(from, to, sample_bytes, std::move(turned));
}

int frames_to_interleave(const frame_shape& frame)
{
    // A call in a flowgraph brings about 8192 floats, and should hold a few groups.
    constexpr std::size_t group_samples = 2048, vector = 16, most_vectors = 8;
    if (frame.width >= long_row || frame.samples() > 2 * group_samples / vector)
        return 1;
    return int(vector * std::clamp<std::size_t>(group_samples / vector / frame.samples(), 1,
                                                most_vectors));
}

std::unique_ptr<frame_kernel> make_interleaved(const frame_shape& frame,
                                               std::size_t sample_bytes,
                                               std::unique_ptr<frame_kernel> together,
                                               std::unique_ptr<frame_kernel> alone)
{
    return std::make_unique<interleaved>(frame, sample_bytes, std::move(together),
                                         std::move(alone));
}

} // namespace gr::cudsp::dsp
