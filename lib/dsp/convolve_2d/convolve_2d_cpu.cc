// SPDX-License-Identifier: GPL-3.0-or-later
#include "dsp/convolve_2d/kernels.h"
#include "dsp/frames/weighted_sum.h"

namespace gr::cudsp::dsp
{
namespace
{

/// Walks down strips of columns, and keeps the rows under the kernel, with their borders, in a
/// ring that stays in the cache.
class cpu_convolution final : public frame_kernel
{
public:
    explicit cpu_convolution(const convolution_plan& plan)
        : d_plan(plan), d_pitch(round_up(std::min(strip, plan.x.size) + plan.columns - 1, 16)),
          d_ring(d_pitch * plan.rows)
    {
        for (const float tap : plan.taps)
            d_terms.push_back({nullptr, tap});
    }

    void run(const void* input, void* output, int frames, stream_handle) override
    {
        const int samples = d_plan.x.size * d_plan.y.size;
        for (int frame = 0; frame < frames; frame++)
            for (int left = 0; left < d_plan.x.size; left += strip)
                filter_strip(static_cast<const float*>(input) + frame * samples,
                             static_cast<float*>(output) + frame * samples, left);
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
                extend_row(ring_row(row), frame + source * width, d_plan.x, 1,
                           left - columns / 2, count + columns - 1);
            const int top = row - (rows - 1);
            if (top < 0)
                continue;
            for (int i = 0; i < rows; i++) {
                const float* under = ring_row(top + i);
                for (int j = 0; j < columns; j++)
                    d_terms[i * columns + j].row = under + j;
            }
            weighted_sum(output + top * width + left, count, d_terms.data(), d_terms.size());
        }
    }

    convolution_plan d_plan;
    int d_pitch;
    std::vector<float> d_ring;
    std::vector<weighted_row<float>> d_terms;
};

} // namespace

std::unique_ptr<frame_kernel> make_cpu_convolution(const convolution_plan& plan)
{
    return std::make_unique<cpu_convolution>(plan);
}

} // namespace gr::cudsp::dsp
