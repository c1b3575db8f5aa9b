// SPDX-License-Identifier: GPL-3.0-or-later
#include <gr-cudsp/dsp/memory.h>

#include "dsp/frame/grid_restrict/fused_axes.cuh"
#include "dsp/frame/grid_restrict/single_axis.cuh"

namespace gr::cudsp::dsp
{
namespace
{

// Taller tiles re-read fewer rows. These are the fastest whose registers do not spill.
template <class Real>
using wide_tile = std::conditional_t<sizeof(Real) == 4, restriction_tile<64, 16, 3>,
                                     restriction_tile<64, 4, 4>>;
template <class Real>
using narrow_tile = std::conditional_t<sizeof(Real) == 4, restriction_tile<32, 16, 5>,
                                       restriction_tile<32, 8, 4>>;

template <class Tile>
int threads_across(const restriction_plan& plan)
{
    return ceil_div(plan.x.outputs * plan.parts, Tile::columns) * Tile::threads;
}

/// For plans that restrict both y and x.
template <class Real, class Tile>
std::unique_ptr<frame_kernel> make_fused(const restriction_plan& plan, const device& where)
{
    return with_halfband_order(plan.order, [&](auto order) -> std::unique_ptr<frame_kernel> {
        if (plan.z.active)
            return std::make_unique<fused_restriction<Real, order(), true, Tile>>(plan, where);
        return std::make_unique<fused_restriction<Real, order(), false, Tile>>(plan, where);
    });
}

/// For the other plans: an axis at a time, with scratch memory between them.
template <class Real>
class stepwise_restriction final : public frame_kernel
{
public:
    stepwise_restriction(const restriction_plan& plan, const device& where)
        : d_order(plan.order), d_parts(plan.parts)
    {
        const unsigned reals =
            plan.z.input.size * plan.y.input.size * plan.x.input.size * plan.parts;
        unsigned outer = 1, inner = reals;
        for (const restricted_axis& axis : {plan.z, plan.y, plan.x}) {
            inner /= axis.input.size;
            if (axis.active)
                d_passes.push_back({axis, outer, inner, {}});
            outer *= axis.outputs;
        }
        if (d_passes.size() > 1) {
            d_most_frames = frames_in_scratch(reals * sizeof(Real));
            for (std::size_t i = 1; i < d_passes.size(); i++)
                d_passes[i - 1].result = {where, d_most_frames * (reals >> i)};
        }
    }

    std::size_t most_frames() const override { return d_most_frames; }

    void run(const void* input, void* output, int frames, const queue& on) override
    {
        const auto* from = static_cast<const Real*>(input);
        for (const pass& next : d_passes) {
            Real* to =
                &next == &d_passes.back() ? static_cast<Real*>(output) : next.result.data();
            const auto enqueue = with_halfband_order(d_order, [&](auto order) {
                return next.inner > d_parts ? &launch_outer_axis<Real, order()>
                       : d_parts == 1       ? &launch_last_axis<Real, order(), 1>
                                            : &launch_last_axis<Real, order(), 2>;
            });
            enqueue(from, to, next.axis, next.outer * frames, next.inner, on);
            from = to;
        }
    }

private:
    struct pass {
        restricted_axis axis;
        unsigned outer, inner;
        array<Real> result; ///< empty in the last pass
    };

    int d_order;
    unsigned d_parts;
    std::vector<pass> d_passes;
    std::size_t d_most_frames = most_samples;
};

} // namespace

template <class Real>
std::unique_ptr<frame_kernel> make_cuda_restriction(const restriction_plan& plan,
                                                    const device& where)
{
    const bool fills_tiles =
        sizeof(Real) * plan.parts * plan.y.input.size * plan.x.input.size > 1024;
    if (!plan.y.active || !plan.x.active || !fills_tiles)
        return std::make_unique<stepwise_restriction<Real>>(plan, where);
    return threads_across<narrow_tile<Real>>(plan) < threads_across<wide_tile<Real>>(plan)
               ? make_fused<Real, narrow_tile<Real>>(plan, where)
               : make_fused<Real, wide_tile<Real>>(plan, where);
}

template std::unique_ptr<frame_kernel> make_cuda_restriction<float>(const restriction_plan&,
                                                                    const device&);
template std::unique_ptr<frame_kernel> make_cuda_restriction<double>(const restriction_plan&,
                                                                     const device&);

} // namespace gr::cudsp::dsp
