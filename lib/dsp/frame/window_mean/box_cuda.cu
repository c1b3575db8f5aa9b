// SPDX-License-Identifier: GPL-3.0-or-later
#include <gr-cudsp/dsp/memory.h>

#include "dsp/frame/convolve_2d/kernels.h"
#include "dsp/frame/window_mean/kernels.h"

namespace gr::cudsp::dsp
{
namespace
{

/// Along the rows into scratch memory, and from there down the columns.
class two_pass_box final : public frame_kernel
{
public:
    two_pass_box(const axis_mean& y, const axis_mean& x, const device& where)
        : d_height(y.axis.size),
          d_most_frames(frames_in_scratch(sizeof(float) * x.axis.size * d_height)),
          d_along(make_cuda_row_pass(x, d_most_frames * d_height, where)),
          d_down(make_cuda_column_pass(y, x.axis.size, d_most_frames, where)),
          d_halfway(where, d_most_frames * x.axis.size * d_height)
    {
    }

    std::size_t most_frames() const override { return d_most_frames; }

    void run(const void* input, void* output, int frames, const queue& on) override
    {
        d_along->run(input, d_halfway.data(), frames * d_height, on);
        d_down->run(d_halfway.data(), output, frames, on);
    }

private:
    int d_height;
    std::size_t d_most_frames;
    std::unique_ptr<frame_kernel> d_along, d_down;
    array<float> d_halfway;
};

} // namespace

/// The arithmetic of a small kernel hides behind one pass over memory. In frames that fill no
/// tiles it does not, and only the smallest kernels, on several rows, beat two passes.
std::unique_ptr<frame_kernel> make_cuda_box(const axis_mean& y, const axis_mean& x,
                                            std::int64_t radius, const device& where)
{
    if (x.axis.size == 1 && y.axis.size > 1) // a lone column lies in memory as a row does
        return make_cuda_box(x, y, radius, where);
    if (radius <= most_unrolled_side / 2) {
        const int side = 2 * int(radius) + 1;
        const convolution_plan plan{y.axis, x.axis, side, side,
                                    std::vector(side * side, 1 / float(side * side))};
        if (fills_cuda_tiles(plan) || (radius <= 2 && y.axis.size > 4))
            return make_cuda_convolution(plan, where);
    }
    if (auto faster = make_cuda_one_pass_box(y, x, where))
        return faster;
    return std::make_unique<two_pass_box>(y, x, where);
}

} // namespace gr::cudsp::dsp
