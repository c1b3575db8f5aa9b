// SPDX-License-Identifier: GPL-3.0-or-later
#include "dsp/filter/halfband/halfband_taps.h"
#include "dsp/frame/common/weighted_sum.h"
#include "dsp/frame/grid_restrict/kernels.h"
#include "dsp/frame/short_rows/short_rows.h"

#include <array>

namespace gr::cudsp::dsp
{
namespace
{

/// Parts is a constant so that the compiler turns this into vector shuffles.
template <int Parts, class Real>
void split_pairs(const Real* __restrict pairs, Real* __restrict even, Real* __restrict odd,
                 std::size_t count)
{
    for (std::size_t i = 0; i < count; i++)
        for (int part = 0; part < Parts; part++) {
            even[i * Parts + part] = pairs[2 * i * Parts + part];
            odd[i * Parts + part] = pairs[(2 * i + 1) * Parts + part];
        }
}

/// Makes one output plane at a time, and of that one row at a time, so that what passes from
/// axis to axis stays in the cache.
template <class Real>
class cpu_restriction final : public frame_kernel
{
public:
    explicit cpu_restriction(const restriction_plan& plan)
        : d_plan(plan), d_taps(halfband_taps<Real>(plan.order)),
          d_row_reals(std::size_t(plan.x.input.size) * plan.parts),
          d_plane_reals(d_row_reals * plan.y.input.size),
          d_plane(plan.z.active ? d_plane_reals : 0), d_row(plan.y.active ? d_row_reals : 0)
    {
    }

    void run(const void* input, void* output, int frames, const queue&) override
    {
        const auto* grid = static_cast<const Real*>(input);
        auto* to = static_cast<Real*>(output);
        for (int frame = 0; frame < frames; frame++) {
            for (int z = 0; z < d_plan.z.outputs; z++) {
                const Real* plane = layer(grid, d_plan.z, z, d_plane_reals, d_plane.data());
                for (int y = 0; y < d_plan.y.outputs; y++) {
                    finish_row(layer(plane, d_plan.y, y, d_row_reals, d_row.data()), to);
                    to += d_plan.x.outputs * d_plan.parts;
                }
            }
            grid += d_plane_reals * d_plan.z.input.size;
        }
    }

private:
    static constexpr int strip = 512; ///< outputs of a row that are made together
    static constexpr int strip_reals = 2 * (strip + halfband_most_order);

    /// Sums the rows that row_at(tap) gives for the taps that are not 0; null stands for zeros.
    template <class RowAt>
    void filter(Real* to, std::size_t reals, RowAt row_at) const
    {
        std::array<weighted_row<Real>, halfband_most_order + 1> terms;
        std::size_t count = 0;
        for (int tap = 0; tap < int(d_taps.size()); tap++)
            if (const Real* row = d_taps[tap] != 0 ? row_at(tap) : nullptr)
                terms[count++] = {row, d_taps[tap]};
        weighted_sum(to, reals, terms.data(), count);
    }

    /// Output `index` along an outer axis, whose layers have `reals` each.
    const Real* layer(const Real* layers, const restricted_axis& axis, int index,
                      std::size_t reals, Real* scratch) const
    {
        if (!axis.active)
            return layers + index * reals;
        filter(scratch, reals, [&](int tap) {
            const int source = axis.input.source(axis.first + 2 * index + tap);
            return source < 0 ? nullptr : layers + source * reals;
        });
        return scratch;
    }

    void finish_row(const Real* row, Real* to)
    {
        const restricted_axis& x = d_plan.x;
        const int parts = d_plan.parts;
        if (!x.active) {
            std::copy_n(row, d_row_reals, to);
            return;
        }
        const auto split = parts == 1 ? split_pairs<1, Real> : split_pairs<2, Real>;
        for (int done = 0; done < x.outputs; done += strip) {
            const int count = std::min(strip, x.outputs - done);
            const int pairs = count + d_plan.order - 1;
            extend_row(d_pairs.data(), row, x.input, parts, x.first + 2 * done, 2 * pairs);
            split(d_pairs.data(), d_even.data(), d_odd.data(), pairs);
            filter(to + done * parts, count * parts, [&](int tap) {
                return (tap % 2 ? d_odd : d_even).data() + tap / 2 * parts;
            });
        }
    }

    restriction_plan d_plan;
    std::vector<Real> d_taps;
    std::size_t d_row_reals, d_plane_reals;
    std::vector<Real> d_plane, d_row;
    std::array<Real, 2 * strip_reals> d_pairs{};
    std::array<Real, strip_reals> d_even{}, d_odd{};
};

} // namespace

template <class Real>
std::unique_ptr<frame_kernel> make_cpu_restriction(const restriction_plan& plan)
{
    const auto& [z, y, x, order, parts] = plan;
    if (y.input.size < 2 * x.input.size || !is_narrow(plan.input_frame()))
        return std::make_unique<cpu_restriction<Real>>(plan);
    // Transposed as one frame, [z][y][x] becomes [x][z][y].
    return make_sideways(
        plan.input_frame(), plan.output_frame(), parts * sizeof(Real),
        std::make_unique<cpu_restriction<Real>>(restriction_plan{x, z, y, order, parts}));
}

template std::unique_ptr<frame_kernel> make_cpu_restriction<float>(const restriction_plan&);
template std::unique_ptr<frame_kernel> make_cpu_restriction<double>(const restriction_plan&);

} // namespace gr::cudsp::dsp
