// SPDX-License-Identifier: GPL-3.0-or-later
#include <gr-cudsp/dsp/box_filter_2d.h>
#include <gr-cudsp/dsp/circular_moving_average.h>

#include "device/runtime.h"
#include "dsp/frame/window_mean/kernels.h"

namespace gr::cudsp::dsp
{
namespace
{

axis_mean plan_mean(std::size_t size, border kind, std::int64_t radius)
{
    if (radius < 0)
        reject("radius", std::to_string(radius), "0 or more");
    const std::uint64_t whole = 2 * std::uint64_t(radius) + 1;
    const double scale = 1 / double(whole);
    axis_mean plan{{int(size), kind}, 0, 0, float(scale), 0, 0};
    if (const int period = plan.axis.period()) {
        plan.first = -int(radius % period);
        plan.length = int((whole - 1) % period) + 1;
        plan.total_weight = float(double(whole - plan.length) / double(size) * scale);
    } else {
        const int reach = int(std::min<std::int64_t>(radius, plan.axis.size - 1));
        plan.first = -reach;
        plan.length = 2 * reach + 1;
        plan.edge_weight = kind == border::clamp ? float(double(radius - reach) * scale) : 0;
    }
    return plan;
}

} // namespace

box_filter_2d::box_filter_2d(const device& where, std::int64_t width, std::int64_t height,
                             std::int64_t radius, const std::string& border)
    : frame_operation(where, check_frame(width, height, sizeof(float)))
{
    const axis_mean y = plan_mean(height, check_border(border), radius);
    const axis_mean x = plan_mean(width, check_border(border), radius);
    install(choose(
        where, [&] { return make_cpu_box(y, x); },
        [&] { return make_cuda_box(y, x, radius, where); }));
}

template <class T>
circular_moving_average<T>::circular_moving_average(const device& where, std::int64_t vlen,
                                                    std::int64_t radius)
    : frame_operation<T>(where, {std::size_t(check_vlen("vlen", vlen, sizeof(T))), 1})
{
    const axis_mean plan = plan_mean(vlen, border::wrap, radius);
    this->install(choose(
        where, [&] { return make_cpu_row_mean(plan, parts_of<T>); },
        [&] { return make_cuda_row_mean(plan, parts_of<T>, where); }));
}

template class circular_moving_average<float>;
template class circular_moving_average<std::complex<float>>;

} // namespace gr::cudsp::dsp
