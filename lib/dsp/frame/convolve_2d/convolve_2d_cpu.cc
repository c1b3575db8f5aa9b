// SPDX-License-Identifier: GPL-3.0-or-later
#include "dsp/frame/common/weighted_sum.h"
#include "dsp/frame/convolve_2d/kernels.h"
#include "dsp/frame/short_rows/short_rows.h"

namespace gr::cudsp::dsp
{
namespace
{

/// Walks down strips of columns, and keeps the rows under the kernel, with their borders, in a
/// ring that stays in the cache.
class cpu_convolution final : public frame_kernel
{
public:
    /// Each of a sample's `parts` floats is filtered by itself.
    cpu_convolution(const convolution_plan& plan, int parts)
        : d_plan(plan), d_parts(parts),
          d_pitch(round_up((std::min(strip, plan.x.size) + plan.columns - 1) * parts, 16)),
          d_ring(d_pitch * plan.rows)
    {
        for (const float tap : plan.taps)
            d_terms.push_back({nullptr, tap});
    }

    void run(const void* input, void* output, int frames, const queue&) override
    {
        const int floats = d_plan.x.size * d_plan.y.size * d_parts;
        for (int frame = 0; frame < frames; frame++)
            for (int left = 0; left < d_plan.x.size; left += strip)
                filter_strip(static_cast<const float*>(input) + frame * floats,
                             static_cast<float*>(output) + frame * floats, left);
    }

private:
    static constexpr int strip = 1024;

    float* ring_row(int row) { return d_ring.data() + row % d_plan.rows * d_pitch; }

    void filter_strip(const float* frame, float* output, int left)
    {
        const int width = d_plan.x.size, count = std::min(strip, width - left);
        const int rows = d_plan.rows, columns = d_plan.columns;
        for (int row = 0; row < d_plan.y.size + rows - 1; row++) {
            if (const int source = d_plan.y.source(row - rows / 2); source < 0)
                std::fill_n(ring_row(row), d_pitch, 0.0F);
            else
                extend_row(ring_row(row), frame + source * width * d_parts, d_plan.x, d_parts,
                           left - columns / 2, count + columns - 1);
            const int top = row - (rows - 1);
            if (top < 0)
                continue;
            for (int i = 0; i < rows; i++) {
                const float* under = ring_row(top + i);
                for (int j = 0; j < columns; j++)
                    d_terms[i * columns + j].row = under + j * d_parts;
            }
            weighted_sum(output + (top * width + left) * d_parts, count * d_parts,
                         d_terms.data(), d_terms.size());
        }
    }

    convolution_plan d_plan;
    int d_parts, d_pitch;
    std::vector<float> d_ring;
    std::vector<weighted_row<float>> d_terms;
};

} // namespace

std::unique_ptr<frame_kernel> make_cpu_convolution(const convolution_plan& plan)
{
    const frame_shape frame{std::size_t(plan.x.size), std::size_t(plan.y.size)};
    if (is_narrow(frame))
        return make_sideways(frame, frame, sizeof(float),
                             std::make_unique<cpu_convolution>(transposed(plan), 1));
    auto alone = std::make_unique<cpu_convolution>(plan, 1);
    if (const int group = frames_to_interleave(frame); group > 1)
        return make_interleaved(frame, sizeof(float),
                                std::make_unique<cpu_convolution>(plan, group),
                                std::move(alone));
    return alone;
}

} // namespace gr::cudsp::dsp
