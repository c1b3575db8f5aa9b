// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/vectorised.h"
#include "dsp/spectral/banks/kernels.h"

namespace gr::cudsp::dsp
{
namespace
{

template <std::size_t Lanes>
void sum_strip(const branch_sums& sums, const float* x, const float* taps, float* y)
{
    const std::size_t stride = 2 * sums.stride, pitch = 2 * sums.width + sums.cpu_strip;
    float total[Lanes] = {};
    for (unsigned j = sums.depth; j; j--, x += stride, taps += pitch)
        for (std::size_t i = 0; i < Lanes; i++)
            total[i] += taps[i] * x[i];
    std::copy_n(total, Lanes, y);
}

/// `count` sums from column 0 on, which go on into the next steps' if those follow at once.
void sum_run(const branch_sums& sums, const cf32* x, std::size_t count, cf32* y)
{
    const std::size_t row = 2 * sums.width;
    std::size_t i = 0, column = 0;
    const auto strips = [&](auto lanes) {
        for (const std::size_t advance = lanes < row ? lanes() : lanes % row;
             i + lanes <= 2 * count; i += lanes) {
            sum_strip<lanes>(sums, &x->re + i, sums.taps + column, &y->re + i);
            column += column + advance < row ? advance : advance - row;
        }
    };
    strips(std::integral_constant<std::size_t, branch_sums::cpu_strip>());
    strips(std::integral_constant<std::size_t, 8>());
    strips(std::integral_constant<std::size_t, 2>());
}

/// The sums of a call, with the samples of the steps that reach into the past in one piece.
class summer
{
public:
    summer(const branch_sums& sums, scratch& seam) : d_sums(sums)
    {
        if (sums.first >= 0)
            return;
        d_old_steps = std::min<std::size_t>(sums.steps, ceil_div(-sums.first, sums.hop));
        const std::size_t span = (d_old_steps - 1) * sums.hop + sums.depth * sums.stride;
        d_seam = sums.x.contiguous(sums.first, span, seam.reserve<cf32>(device::cpu(), span));
    }

    /// The rows are not turned.
    void make(std::size_t first, std::size_t count, cf32* rows) const
    {
        vectorised([&] {
            for (std::size_t step = first, run = 1; step < first + count; step += run) {
                const bool is_old = step < d_old_steps;
                if (d_sums.hop == d_sums.width)
                    run =
                        (is_old ? std::min(first + count, d_old_steps) : first + count) - step;
                sum_run(d_sums,
                        is_old ? d_seam + (d_sums.start(step) - d_sums.first)
                               : d_sums.x.input + d_sums.start(step),
                        run * d_sums.width, rows + (step - first) * d_sums.width);
            }
        });
    }

private:
    branch_sums d_sums;
    std::size_t d_old_steps = 0;
    const cf32* d_seam = nullptr;
};

void channelize_stream(fft_plan& plan, const branch_sums& sums, const channel_outputs& outputs,
                       scratch& seam, const queue& on)
{
    const flush_denormals fast;
    const summer branches(sums, seam);
    const std::size_t width = sums.width;
    std::vector<cf32> straight;
    std::size_t turn = sums.first_turn;
    plan.in_batches(sums.steps, [&](std::size_t first, std::size_t count) {
        straight.resize(count * width);
        branches.make(first, count, straight.data());
        cf32* turned = plan.workspace(count);
        if (sums.hop == width && turn == 1) { // one move, but for the points that wrap
            std::copy(straight.begin(), straight.end() - 1, turned + 1);
            for (std::size_t row = 0; row < count * width; row += width)
                turned[row] = straight[row + width - 1];
        } else {
            for (std::size_t row = 0; row < count * width; row += width) {
                const cf32* from = &straight[row];
                std::rotate_copy(from, from + width - turn, from + width, turned + row);
                turn += turn + sums.hop < width ? sums.hop : sums.hop - width;
            }
        }
        const cf32* channels = plan.run(turned, count, on);
        if (outputs.rows)
            std::copy_n(channels, count * width, outputs.rows + first * width);
        else
            outputs.columns.write_rows(channels, first, count);
    });
}

} // namespace

void channelize_cpu(fft_plan& plan, const branch_sums& sums, const channel_outputs& outputs,
                    scratch& seam, const queue& on)
{
    branch_sums one = sums;
    for (std::size_t stream = 0; stream < sums.streams; stream++) {
        const std::size_t first = stream * outputs.pitch;
        one.x = sums.x.of_stream(stream);
        channelize_stream(
            plan, one,
            {outputs.rows ? outputs.rows + first : nullptr, outputs.columns.from(first)}, seam,
            on);
    }
}

void transform_columns_cpu(fft_plan& plan, const channel_columns& columns, cf32* rows,
                           std::size_t count, const queue& on)
{
    const flush_denormals fast;
    plan.in_batches(count, [&](std::size_t first, std::size_t batch) {
        cf32 *staged = plan.workspace(batch), *to = rows + first * plan.size();
        columns.read_rows(staged, first, batch);
        if (plan.can_use(to, batch))
            plan.run(staged, batch, on, to);
        else
            std::copy_n(plan.run(staged, batch, on), batch * plan.size(), to);
    });
}

void sum_branches_cpu(const branch_sums& sums, cf32* rows, scratch& seam, const queue&)
{
    summer(sums, seam).make(0, sums.steps, rows);
}

} // namespace gr::cudsp::dsp
