// SPDX-License-Identifier: GPL-3.0-or-later
#include "bench_case.h"
#include "support/frame_reference.h"

#include <gr-cudsp/box_filter_2d.h>
#include <gr-cudsp/circular_moving_average.h>
#include <gr-cudsp/convolve_2d.h>
#include <gr-cudsp/dsp/convolve_2d.h>
#include <gr-cudsp/grid_restrict.h>
#include <gr-cudsp/resize_2d.h>
#include <gr-cudsp/transpose.h>

#include <spdlog/fmt/fmt.h>
#include <spdlog/fmt/ranges.h>

#include <numeric>

namespace gr::cudsp::bench
{
namespace
{

constexpr int side = 1024;

template <class T>
struct kind;
template <>
struct kind<float> {
    static constexpr auto type = sample_type::f32;
    static constexpr auto suffix = "vff", dtype = "float32";
};
template <>
struct kind<std::complex<float>> {
    static constexpr auto type = sample_type::c32;
    static constexpr auto suffix = "vcc", dtype = "complex64";
};
template <>
struct kind<double> {
    static constexpr auto type = sample_type::f64;
    static constexpr auto suffix = "vdd", dtype = "float64";
};
template <>
struct kind<std::complex<double>> {
    static constexpr auto type = sample_type::c64;
    static constexpr auto suffix = "vzz", dtype = "complex128";
};

/// Flops are left at 0 where memory sets the roofline by far.
template <class T, class Reference>
bench_case frame_case(const std::string& block, const std::string& settings,
                      Reference expected_of)
{
    bench_case one;
    one.name = fmt::format("{}_{} {}", block, kind<T>::suffix, settings);
    one.input = one.output = kind<T>::type;
    one.error = [=](const trial& run) {
        return rms_error(run.outputs[0], expected_of(run.inputs[0]));
    };
    return one;
}

template <class T>
bench_case circular_case(int vlen, int radius)
{
    bench_case one = frame_case<T>(
        "circular_moving_average", fmt::format("vlen {}, radius {}", vlen, radius),
        [=](const signal& x) { return reference::window_mean(x, vlen, 1, radius, "wrap"); });
    one.make = [=](const std::string& device) {
        return circular_moving_average<T>::make(vlen, radius, device);
    };
    one.peer =
        fmt::format(R"(["circular_average", "{}", {}, {}])", kind<T>::dtype, vlen, radius);
    return one;
}

bench_case box_case(int width, int radius, int height = side)
{
    bench_case one = frame_case<float>(
        "box_filter_2d", fmt::format("{}x{}, radius {}", width, height, radius),
        [=](const signal& x) {
            return reference::box_filter(x, width, height, radius, "clamp");
        });
    one.make = [=](const std::string& device) {
        return box_filter_2d_vff::make(width, height, radius, "clamp", device);
    };
    one.peer = fmt::format(R"(["box_filter", {}, {}, {}])", width, height, radius);
    return one;
}

bench_case convolve_case(int width, int size, int height = side)
{
    const std::vector<float> taps = random_reals(size * size);
    dsp::kernel_2d kernel;
    for (auto row = taps.begin(); row != taps.end(); row += size)
        kernel.emplace_back(row, row + size);
    bench_case one = frame_case<float>(
        "convolve_2d", fmt::format("{0}x{1}, kernel {2}x{2}", width, height, size),
        [=](const signal& x) {
            return reference::convolve(x, width, height, kernel, "clamp");
        });
    one.flops_per_sample = 2.0 * size * size;
    one.make = [=](const std::string& device) {
        return convolve_2d_vff::make(width, height, kernel, "clamp", device);
    };
    one.peer = fmt::format(R"(["convolve_2d", {}, {}, {}])", width, height, size);
    return one;
}

bench_case resize_case(int width, int to_width, int to_height, int height = side)
{
    bench_case one = frame_case<float>(
        "resize_2d", fmt::format("{}x{} to {}x{}", width, height, to_width, to_height),
        [=](const signal& x) {
            return reference::resize(x, width, height, to_width, to_height);
        });
    one.make = [=](const std::string& device) {
        return resize_2d_vff::make(width, height, to_width, to_height, device);
    };
    one.peer =
        fmt::format(R"(["resize_2d", {}, {}, {}, {}])", width, height, to_width, to_height);
    return one;
}

template <class T>
bench_case transpose_case(int width, int height = side)
{
    bench_case one =
        frame_case<T>("transpose", fmt::format("{}x{}", width, height),
                      [=](const signal& x) { return reference::transpose(x, width, height); });
    one.make = [=](const std::string& device) {
        return transpose<T>::make(width, height, device);
    };
    one.tolerance = 0;
    one.peer = fmt::format(R"(["transpose", "{}", {}, {}])", kind<T>::dtype, width, height);
    return one;
}

template <class T>
bench_case restrict_case(const std::vector<std::int64_t>& shape, const std::string& border)
{
    constexpr int order = 8;
    std::vector<std::int64_t> axes(shape.size());
    std::iota(axes.begin(), axes.end(), 0);
    bench_case one =
        frame_case<T>("grid_restrict", fmt::format("{}, {}", fmt::join(shape, "x"), border),
                      [=](const signal& x) {
                          return reference::restrict_grids(x, shape, order, border, axes);
                      });
    one.make = [=](const std::string& device) {
        return grid_restrict<T>::make(shape, {order, border, {}}, device);
    };
    one.tolerance = sizeof(std::real(T())) == sizeof(double) ? 1e-12 : 1e-5;
    one.peer = fmt::format(R"(["grid_restrict", "{}", [{}], "{}"])", kind<T>::dtype,
                           fmt::join(shape, ", "), border);
    return one;
}

/// Frames that fit no tile well: small, narrow or low.
void add_short_sides(std::vector<bench_case>& cases)
{
    const std::pair<int, int> shapes[] = {{5, 7},     {17, 17},   {33, 33},
                                          {3, side},  {side, 3},  {16, side},
                                          {40, side}, {side, 12}, {80, 80}};
    const std::size_t first = cases.size();
    for (const auto& [width, height] : shapes)
        cases.insert(cases.end(),
                     {transpose_case<float>(width, height),
                      transpose_case<std::complex<float>>(width, height),
                      box_case(width, 2, height), box_case(width, 8, height),
                      convolve_case(width, 3, height), convolve_case(width, 9, height),
                      resize_case(width, 2 * width, 2 * height, height)});
    cases.insert(cases.end(), {convolve_case(side, 3, 1), box_case(side, 1, 1), box_case(1, 3),
                               restrict_case<float>({8, 8}, "wrap"),
                               restrict_case<float>({8, 8, 8}, "wrap")});
    for (const int vlen : {3, 7, 17, 37, 100})
        cases.push_back(circular_case<float>(vlen, 2));
    for (std::size_t i = first; i < cases.size(); i++)
        cases[i].sweep = "frames with a short side";
}

const family frames_cases([]() -> std::vector<bench_case> {
    using cfloat = std::complex<float>;
    using cdouble = std::complex<double>;
    std::vector<bench_case> cases{restrict_case<float>({141, 141, 141}, "valid"),
                                  restrict_case<float>({128, 128, 128}, "wrap"),
                                  restrict_case<cfloat>({141, 141, 141}, "valid"),
                                  restrict_case<double>({141, 141, 141}, "valid"),
                                  restrict_case<cdouble>({141, 141, 141}, "valid"),
                                  restrict_case<float>({side, side}, "mirror"),
                                  restrict_case<float>({side}, "wrap"),
                                  circular_case<float>(side, 2),
                                  circular_case<float>(side, 32),
                                  circular_case<float>(side, 500),
                                  circular_case<float>(side, 2048),
                                  circular_case<float>(65536, 2),
                                  circular_case<float>(65536, 2048),
                                  circular_case<cfloat>(side, 32),
                                  box_case(side, 2),
                                  box_case(1021, 2),
                                  box_case(side, 8),
                                  box_case(side, 64),
                                  box_case(side, 512),
                                  convolve_case(side, 3),
                                  convolve_case(side, 5),
                                  convolve_case(side, 9),
                                  resize_case(side, 2 * side, 2 * side),
                                  resize_case(side, side / 2, side / 2),
                                  transpose_case<float>(side),
                                  transpose_case<float>(1021),
                                  transpose_case<float>(37),
                                  transpose_case<float>(3),
                                  transpose_case<cfloat>(side),
                                  transpose_case<double>(side),
                                  transpose_case<cdouble>(side)};
    // Rows far shorter than a tile or a vector.
    cases.insert(cases.end(), {restrict_case<float>({side, 8}, "mirror"),
                               restrict_case<float>({16, 16, 16}, "wrap"),
                               circular_case<float>(7, 2), box_case(3, 2), box_case(8, 8),
                               convolve_case(3, 3), resize_case(3, 6, 2 * side),
                               transpose_case<float>(side, 3), transpose_case<float>(8),
                               transpose_case<cfloat>(2), transpose_case<cfloat>(side, 4)});
    for (int radius = 2; radius <= 32768; radius *= 4) {
        cases.push_back(circular_case<float>(1 << 20, radius));
        cases.back().sweep = "circular_moving_average_vff by radius";
    }
    add_short_sides(cases);
    return cases;
});

} // namespace
} // namespace gr::cudsp::bench
