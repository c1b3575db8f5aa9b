// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/interruption.h"
#include "dsp/frame/common/weighted_sum.h"
#include "dsp/frame/short_rows/short_rows.h"
#include "dsp/frame/window_mean/window_loops.h"

namespace gr::cudsp::dsp
{
namespace
{

/// The mean along a row, a strip at a time.
class cpu_row_mean final : public frame_kernel
{
public:
    cpu_row_mean(const axis_mean& plan, int parts)
        : d_plan(plan), d_parts(parts),
          d_strip(std::min(plan.axis.size, round_up(2048, plan.length))),
          d_has_common(plan.total_weight != 0 || plan.edge_weight != 0),
          d_samples((d_strip + plan.length) * parts + 2 * margin),
          d_scratch(plan.length * parts + 2 * margin), d_common(4)
    {
        if (plan.length > most_direct_terms)
            return;
        for (int k = 0; k < plan.length; k++)
            d_terms.push_back({&d_samples[margin + k * parts], plan.scale});
        if (d_has_common) {
            d_common.resize(round_up(d_strip * parts, 2));
            d_terms.push_back({d_common.data(), 1});
        }
    }

    void run(const void* input, void* output, int frames, const queue&) override
    {
        const int floats = d_plan.axis.size * d_parts;
        for (int row = 0; row < frames; row++)
            average(static_cast<const float*>(input) + row * floats,
                    static_cast<float*>(output) + row * floats);
    }

private:
    static constexpr int margin = row_windows::margin;
    static constexpr int most_direct_terms = 13; ///< up to here full-width vectors win

    void average(const float* row, float* output)
    {
        if (d_has_common)
            fill_common(row);
        for (int done = 0; done < d_plan.axis.size; done += d_strip) {
            const int count = std::min(d_strip, d_plan.axis.size - done);
            float* to = output + done * d_parts;
            interruption_point(count);
            extend_row(&d_samples[margin], row, d_plan.axis, d_parts, done + d_plan.first,
                       count + d_plan.length - 1);
            if (d_terms.empty())
                window_row({&d_samples[margin], &d_scratch[margin], d_plan.length, d_parts,
                            d_plan.scale, d_common.data()},
                           to, count);
            else
                weighted_sum(to, count * d_parts, d_terms.data(), d_terms.size());
        }
    }

    void fill_common(const float* row)
    {
        const int floats = d_plan.axis.size * d_parts;
        double sums[2] = {};
        if (d_plan.total_weight != 0)
            add_alternately(row, floats, sums);
        else
            for (const float* edge : {row, row + floats - d_parts})
                add_alternately(edge, d_parts, sums);
        if (d_parts == 1)
            sums[0] = sums[1] += sums[0];
        const double weight = d_plan.total_weight + d_plan.edge_weight; // one of them is 0
        const float even = float(weight * sums[0]), odd = float(weight * sums[1]);
        for (std::size_t i = 0; i < d_common.size(); i += 2)
            d_common[i] = even, d_common[i + 1] = odd;
    }

    axis_mean d_plan;
    int d_parts, d_strip;
    bool d_has_common;
    std::vector<float> d_samples, d_scratch, d_common;
    std::vector<weighted_row<float>> d_terms; ///< of a short window
};

/// The mean down the columns of frames that are `width` floats wide.
class cpu_column_mean final : public frame_kernel
{
public:
    cpu_column_mean(const axis_mean& plan, int width) : d_plan(plan), d_width(width) {}

    void run(const void* input, void* output, int frames, const queue&) override
    {
        const int floats = d_width * d_plan.axis.size;
        for (int start = 0; start < frames * floats; start += floats)
            for (int left = 0; left < d_width; left += most_window_columns)
                window_columns(static_cast<const float*>(input) + start + left,
                               static_cast<float*>(output) + start + left,
                               std::min(most_window_columns, d_width - left), d_width, d_plan);
    }

private:
    axis_mean d_plan;
    int d_width;
};

/// Down the columns into the output, and then along its rows.
class cpu_box final : public frame_kernel
{
public:
    /// `along` takes one row of `width` floats.
    cpu_box(const axis_mean& y, int width, std::unique_ptr<frame_kernel> along)
        : d_down(y, width), d_along(std::move(along)), d_height(y.axis.size), d_row(width)
    {
    }

    void run(const void* input, void* output, int frames, const queue& on) override
    {
        const int width = int(d_row.size()), height = d_height;
        for (int frame = 0; frame < frames; frame++) {
            const float* from = static_cast<const float*>(input) + frame * width * height;
            float* to = static_cast<float*>(output) + frame * width * height;
            d_down.run(from, to, 1, on);
            for (int row = 0; row < height; row++, to += width) {
                std::copy_n(to, width, d_row.begin());
                d_along->run(d_row.data(), to, 1, on);
            }
        }
    }

private:
    cpu_column_mean d_down;
    std::unique_ptr<frame_kernel> d_along;
    int d_height;
    std::vector<float> d_row;
};

std::unique_ptr<frame_kernel> make_upright_box(const axis_mean& y, const axis_mean& x)
{
    return std::make_unique<cpu_box>(y, x.axis.size, std::make_unique<cpu_row_mean>(x, 1));
}

} // namespace

std::unique_ptr<frame_kernel> make_cpu_row_mean(const axis_mean& x, int parts)
{
    const frame_shape row{std::size_t(x.axis.size), 1};
    auto alone = std::make_unique<cpu_row_mean>(x, parts);
    if (const int group = frames_to_interleave(row); group > 1)
        return make_interleaved(row, parts * sizeof(float),
                                std::make_unique<cpu_column_mean>(x, group * parts),
                                std::move(alone));
    return alone;
}

std::unique_ptr<frame_kernel> make_cpu_box(const axis_mean& y, const axis_mean& x)
{
    const frame_shape frame{std::size_t(x.axis.size), std::size_t(y.axis.size)};
    if (is_narrow(frame))
        return make_sideways(frame, frame, sizeof(float), make_upright_box(x, y));
    if (const int group = frames_to_interleave(frame); group > 1)
        return make_interleaved(
            frame, sizeof(float),
            std::make_unique<cpu_box>(y, x.axis.size * group,
                                      std::make_unique<cpu_column_mean>(x, group)),
            make_upright_box(y, x));
    return make_upright_box(y, x);
}

} // namespace gr::cudsp::dsp
