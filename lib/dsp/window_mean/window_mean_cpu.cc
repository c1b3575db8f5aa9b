// SPDX-License-Identifier: GPL-3.0-or-later
#include "dsp/frames/weighted_sum.h"
#include "dsp/window_mean/column_windows.h"

#include <array>

namespace gr::cudsp::dsp
{
namespace
{

/**
 * The mean along a row, in whole-vector steps.
 *
 * A window is some sums of 16 neighbours, then up to three sums of 4 and three samples. Seen as
 * rows of 16, the sums of 16 that an output needs lie in one column, so many of them cost no
 * more than a few.
 */
class cpu_row_mean final : public frame_kernel
{
public:
    cpu_row_mean(const window_plan& plan, int parts)
        : d_plan(plan), d_parts(parts),
          d_strip(std::min(plan.axis.size, std::max(2048, 2 * plan.length))),
          d_sixteens(plan.length >= 32 ? plan.length / 16 : 0),
          d_fours(plan.length >= 8 ? plan.length / 4 - 4 * d_sixteens : 0),
          d_samples((d_strip + plan.length + 16) * parts), d_sums_of_4(d_samples.size()),
          d_sums_of_16(d_sixteens ? d_samples.size() : 0)
    {
        int offset = 0;
        const auto take = [&](const std::vector<float>& sums, int count, int samples) {
            for (int k = 0; k < count; k++, offset += samples)
                d_terms.push_back({sums.data() + offset * parts, plan.scale});
        };
        if (d_sixteens > most_direct_sixteens) {
            d_column_sums.resize(round_up(d_strip, 16) * parts);
            d_terms.push_back({d_column_sums.data(), 1});
            offset = 16 * d_sixteens;
        } else {
            take(d_sums_of_16, d_sixteens, 16);
        }
        take(d_sums_of_4, d_fours, 4);
        take(d_samples, plan.length - offset, 1);
        if (plan.total_weight != 0 || plan.edge_weight != 0) {
            d_common.resize(d_strip * parts);
            d_terms.push_back({d_common.data(), 1});
        }
    }

    void run(const void* input, void* output, int frames, stream_handle) override
    {
        const int floats = d_plan.axis.size * d_parts;
        for (int row = 0; row < frames; row++)
            average(static_cast<const float*>(input) + row * floats,
                    static_cast<float*>(output) + row * floats);
    }

    void average(const float* row, float* output)
    {
        if (!d_common.empty())
            fill_common(row);
        for (int done = 0; done < d_plan.axis.size; done += d_strip) {
            const int count = std::min(d_strip, d_plan.axis.size - done);
            const int extended = count + d_plan.length - 1;
            extend_row(d_samples.data(), row, d_plan.axis, d_parts, done + d_plan.first,
                       extended);
            if (d_fours || d_sixteens)
                add_four(d_sums_of_4, d_samples, 1, extended - 3);
            if (d_sixteens)
                add_four(d_sums_of_16, d_sums_of_4, 4, extended - 15);
            if (!d_column_sums.empty()) {
                const int rows = ceil_div(count, 16);
                const bordered_axis down{rows + d_sixteens - 1, border::zero};
                window_columns(d_sums_of_16.data(), d_column_sums.data(), 16 * d_parts,
                               16 * d_parts, rows, {down, 0, d_sixteens, d_plan.scale, 0, 0});
            }
            weighted_sum(output + done * d_parts, count * d_parts, d_terms.data(),
                         d_terms.size());
        }
    }

private:
    static constexpr int most_direct_sixteens = 16;

    void add_four(std::vector<float>& sums, const std::vector<float>& values, int spacing,
                  int count) const
    {
        std::array<weighted_row<float>, 4> terms;
        for (int k = 0; k < 4; k++)
            terms[k] = {values.data() + k * spacing * d_parts, 1};
        weighted_sum(sums.data(), count * d_parts, terms.data(), terms.size());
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
        for (std::size_t i = 0; i + 1 < d_common.size(); i += 2)
            d_common[i] = even, d_common[i + 1] = odd;
        d_common.back() = odd;
    }

    window_plan d_plan;
    int d_parts, d_strip, d_sixteens, d_fours;
    std::vector<float> d_samples, d_sums_of_4, d_sums_of_16, d_column_sums, d_common;
    std::vector<weighted_row<float>> d_terms;
};

/// Down the columns into the output, and then along its rows.
class cpu_box final : public frame_kernel
{
public:
    cpu_box(const window_plan& y, const window_plan& x)
        : d_down(y), d_along(x, 1), d_row(x.axis.size)
    {
    }

    void run(const void* input, void* output, int frames, stream_handle) override
    {
        const int width = int(d_row.size()), height = d_down.axis.size;
        for (int frame = 0; frame < frames; frame++) {
            const float* from = static_cast<const float*>(input) + frame * width * height;
            float* to = static_cast<float*>(output) + frame * width * height;
            for (int left = 0; left < width; left += most_window_columns)
                window_columns(from + left, to + left,
                               std::min(most_window_columns, width - left), width, height,
                               d_down);
            for (int row = 0; row < height; row++, to += width) {
                std::copy_n(to, width, d_row.begin());
                d_along.average(d_row.data(), to);
            }
        }
    }

private:
    window_plan d_down;
    cpu_row_mean d_along;
    std::vector<float> d_row;
};

} // namespace

std::unique_ptr<frame_kernel> make_cpu_row_mean(const window_plan& x, int parts)
{
    return std::make_unique<cpu_row_mean>(x, parts);
}

std::unique_ptr<frame_kernel> make_cpu_box(const window_plan& y, const window_plan& x)
{
    return std::make_unique<cpu_box>(y, x);
}

} // namespace gr::cudsp::dsp
