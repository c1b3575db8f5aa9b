// SPDX-License-Identifier: GPL-3.0-or-later
#include <gr-cudsp/dsp/convolve_2d.h>
#include <gr-cudsp/dsp/limits.h>
#include <gr-cudsp/dsp/memory.h>

#include "device/runtime.h"
#include "dsp/frame/convolve_2d/kernels.h"

namespace gr::cudsp::dsp
{
namespace
{

int check_side(const std::string& name, std::size_t side)
{
    if (side % 2 == 0 || side > std::size_t(limits::kernel_side))
        reject(name, std::to_string(side),
               "odd and at most " + std::to_string(limits::kernel_side));
    return static_cast<int>(side);
}

std::unique_ptr<frame_kernel> make_convolution(const frame_shape& frame,
                                               const kernel_2d& kernel, border kind,
                                               const device& where)
{
    convolution_plan plan{{int(frame.height), kind}, {int(frame.width), kind}, 0, 0, {}};
    plan.rows = check_side("the number of rows of kernel", kernel.size());
    plan.columns = check_side("the number of columns of kernel", kernel[0].size());
    for (std::size_t i = 0; i < kernel.size(); i++) {
        const std::string name = "kernel[" + std::to_string(i) + "]";
        if (kernel[i].size() != kernel[0].size())
            reject("the length of " + name, std::to_string(kernel[i].size()),
                   std::to_string(plan.columns) + ", as that of kernel[0]");
        check_values(name, kernel[i], limits::kernel_side);
        plan.taps.insert(plan.taps.end(), kernel[i].begin(), kernel[i].end());
    }
    return choose(
        where, [&] { return make_cpu_convolution(plan); },
        [&] { return make_cuda_convolution(plan, where); });
}

} // namespace

convolve_2d::convolve_2d(const device& where, std::int64_t width, std::int64_t height,
                         const kernel_2d& kernel, const std::string& border)
    : frame_operation(where, check_frame(width, height, sizeof(float))), d_border(border)
{
    install(make_convolution(input_frame(), kernel, check_border(border), where));
    d_weights = kernel;
}

void convolve_2d::set_kernel(const kernel_2d& kernel, stream_handle stream)
{
    auto next = make_convolution(input_frame(), kernel, check_border(d_border), where());
    wait(where(), stream); // enqueued frames read the old taps, which install() frees
    install(std::move(next));
    d_weights = kernel;
}

} // namespace gr::cudsp::dsp
