// SPDX-License-Identifier: GPL-3.0-or-later
#include <gr-cudsp/dsp/box_filter_2d.h>
#include <gr-cudsp/dsp/circular_moving_average.h>

#include "support/frame_support.h"

using namespace gr::cudsp;
using namespace gr::cudsp::testing;

namespace
{

template <class T>
void check_circular(int vlen, int radius, int vectors = 3)
{
    const double error = frame_error(
        dsp::circular_moving_average<T>(dsp::device(), vlen, radius), vectors,
        [&](const auto& x) { return reference::window_mean(x, vlen, 1, radius, "wrap"); });
    BOOST_TEST(error < 2e-6, "error " << error << ": vlen " << vlen << ", radius " << radius);
}

void check_box(int width, int height, int radius, const std::string& border, int frames = 2)
{
    const double error = frame_error(
        dsp::box_filter_2d(dsp::device(), width, height, radius, border), frames,
        [&](const auto& x) { return reference::box_filter(x, width, height, radius, border); });
    BOOST_TEST(error < 1e-5, "error " << error << ": " << width << " x " << height
                                      << ", radius " << radius << ", " << border);
}

} // namespace

BOOST_AUTO_TEST_CASE(circular_average_of_every_short_radius)
{
    for (int radius = 0; radius < 36; radius++)
        check_circular<float>(101, radius);
    for (const int vlen : {1, 2, 10, 17, 18, 36, 37})
        for (const int radius : {0, 2, 8, 1000})
            check_circular<cfloat>(vlen, radius, 131);
}

BOOST_AUTO_TEST_CASE(circular_average_of_long_vectors_and_windows)
{
    for (const int radius : {2, 150, 511, 512, 2048})
        check_circular<float>(1024, radius, 5);
    for (const int radius : {3, 1090, 2179, 2500, 4800, 30000}) {
        check_circular<float>(10007, radius, 2);
        check_circular<cfloat>(9000, radius, 2);
    }
    check_circular<float>(80021, 39000, 1);
}

BOOST_AUTO_TEST_CASE(box_filter_with_every_border)
{
    for (const std::string& border : borders) {
        for (const int radius : {0, 2, 4, 20, 100})
            check_box(67, 37, radius, border);
        for (const int radius : {9, 70, 150, 290, 700})
            check_box(41, 301, radius, border);
        check_box(1, 1, 5, border);
        check_box(7, 701, 290, border);
        check_box(1, 2503, 2000, border);
        check_box(2, 2503, 2000, border);
        check_box(101, 29, 3, border);
    }
    check_box(9001, 1, 7000, "mirror");
    check_box(9001, 1, 12000, "clamp");
}

BOOST_AUTO_TEST_CASE(boxes_on_frames_of_several_tiles)
{
    for (const std::string& border : borders) {
        for (const int radius : {8, 15, 16, 37})
            check_box(557, 79, radius, border);
        check_box(272, 259, 128, border);
    }
    check_box(1088, 131, 64, "clamp");
}

BOOST_AUTO_TEST_CASE(boxes_on_narrow_frames_and_many_small_ones)
{
    for (const int radius : {1, 4, 40}) {
        check_circular<float>(7, radius, 263);
        check_circular<float>(31, radius, 263);
        for (const std::string& border : borders) {
            check_box(3, 1031, radius, border);
            check_box(3, 5, radius, border, 263);
            check_box(17, 13, radius, border, 37);
            check_box(13, 41, radius, border, 37);
        }
    }
}

BOOST_AUTO_TEST_CASE(a_nan_stays_in_its_own_small_frame)
{
    std::vector<float> x(263 * 15, 1);
    x[100 * 15] = NAN;
    dsp::box_filter_2d box(dsp::device(), 3, 5, 40, "wrap");
    const auto y = run_frames(box, x);
    for (std::size_t i = 0; i < y.size(); i++)
        BOOST_TEST(std::isnan(y[i]) == (i / 15 == 100));
}

BOOST_AUTO_TEST_CASE(the_largest_radius_gives_the_limit)
{
    const std::vector<float> x{1, 2, 4, 8, 16, 32};
    for (const auto& [border, limit] :
         {std::pair{"wrap", 10.5}, {"mirror", 10.5}, {"clamp", (1 + 4 + 8 + 32) / 4.0}}) {
        dsp::box_filter_2d box(dsp::device(), 3, 2, INT64_MAX, border);
        BOOST_TEST(relative_error(run_frames(box, x), std::vector(6, limit)) < 1e-6);
    }
}

BOOST_AUTO_TEST_CASE(a_long_window_on_a_constant_does_not_drift)
{
    const std::vector<float> x(300007, 0.1F);
    dsp::circular_moving_average<float> average(dsp::device(), x.size(), 140000);
    BOOST_TEST(relative_error(run_frames(average, x), x) < 1e-6);
}

BOOST_AUTO_TEST_CASE(an_outlier_spoils_only_the_windows_that_hold_it)
{
    const auto count_spoilt = [](auto&& operation, std::size_t at, float outlier) {
        std::vector<float> x(operation.input_frame().samples(), 1);
        x[at] = outlier;
        const auto y = run_frames(operation, x);
        return std::count_if(y.begin(), y.end(),
                             [](float value) { return !(std::abs(value - 1) < 1e-5); });
    };
    const dsp::device where;
    for (const float outlier : {NAN, INFINITY, 1e30F}) {
        for (const int radius : {2, 40, 1000, 4600})
            BOOST_TEST(count_spoilt(dsp::circular_moving_average<float>(where, 10007, radius),
                                    5, outlier) == 2 * radius + 1);
        BOOST_TEST(
            count_spoilt(dsp::circular_moving_average<float>(where, 13, 2), 1, outlier) == 5);
        BOOST_TEST(count_spoilt(dsp::box_filter_2d(where, 13, 15, 4), 7 * 13 + 6, outlier) ==
                   81);
        BOOST_TEST(count_spoilt(dsp::box_filter_2d(where, 601, 151, 37), 70 * 601 + 300,
                                outlier) == 75 * 75);
        for (const int radius : {2, 5, 20, 150})
            BOOST_TEST(count_spoilt(dsp::box_filter_2d(where, 47, 401, radius), 200 * 47 + 23,
                                    outlier) ==
                       (2 * radius + 1) * std::min(47, 2 * radius + 1));
    }
}
