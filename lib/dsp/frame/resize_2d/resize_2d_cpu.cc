// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/arithmetic.h"
#include "dsp/frame/common/weighted_sum.h"
#include "dsp/frame/resize_2d/kernels.h"
#include "dsp/frame/short_rows/short_rows.h"

#include <utility>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "dsp/frame/resize_2d/resize_2d_cpu.cc"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace gr::cudsp::dsp::HWY_NAMESPACE
{
namespace hn = hwy::HWY_NAMESPACE;

/// `sources` and `weights` hold `count` values for the left neighbours, then for the right.
/// `count` is a multiple of 16.
void stretch_row(const float* row, float* output, const std::int32_t* sources,
                 const float* weights, std::size_t count)
{
    const hn::CappedTag<float, 16> d;
    const hn::RebindToSigned<decltype(d)> indices;
    for (std::size_t i = 0; i < count; i += hn::Lanes(d)) {
        const auto left = hn::GatherIndex(d, row, hn::LoadU(indices, sources + i));
        const auto right = hn::GatherIndex(d, row, hn::LoadU(indices, sources + count + i));
        hn::StoreU(hn::MulAdd(right, hn::LoadU(d, weights + count + i),
                              left * hn::LoadU(d, weights + i)),
                   d, output + i);
    }
}

} // namespace gr::cudsp::dsp::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace gr::cudsp::dsp
{

HWY_EXPORT(stretch_row);

namespace
{

/// Stretches each input row that is needed once, and mixes pairs of those.
class cpu_resize final : public frame_kernel
{
public:
    cpu_resize(const frame_shape& from, const frame_shape& to)
        : d_from(from), d_to(to), d_pitch(round_up(to.width, 16)), d_sources(2 * d_pitch),
          d_weights(2 * d_pitch), d_stretched(2 * d_pitch)
    {
        for (std::size_t i = 0; i < to.width; i++) {
            const blend column = blend_for(i, from.width, to.width);
            d_sources[i] = column.before;
            d_sources[d_pitch + i] = column.after;
            d_weights[i] = column.before_weight;
            d_weights[d_pitch + i] = column.after_weight;
        }
    }

    void run(const void* input, void* output, int frames, const queue&) override
    {
        for (int frame = 0; frame < frames; frame++)
            resize(static_cast<const float*>(input) + frame * d_from.samples(),
                   static_cast<float*>(output) + frame * d_to.samples());
    }

private:
    void resize(const float* frame, float* output)
    {
        int held[2] = {-1, -1}; // an even and an odd row
        const auto stretched = [&](int row) {
            float* slot = d_stretched.data() + row % 2 * d_pitch;
            const auto stretch = HWY_DYNAMIC_DISPATCH(stretch_row);
            if (std::exchange(held[row % 2], row) != row)
                stretch(frame + row * d_from.width, slot, d_sources.data(), d_weights.data(),
                        d_pitch);
            return slot;
        };
        for (std::size_t i = 0; i < d_to.height; i++) {
            const blend row = blend_for(i, d_from.height, d_to.height);
            const weighted_row<float> terms[] = {{stretched(row.before), row.before_weight},
                                                 {stretched(row.after), row.after_weight}};
            weighted_sum(output + i * d_to.width, d_to.width, terms, 2);
        }
    }

    frame_shape d_from, d_to;
    std::size_t d_pitch;
    std::vector<std::int32_t> d_sources;
    std::vector<float> d_weights, d_stretched;
};

} // namespace

std::unique_ptr<frame_kernel> make_cpu_resize(const frame_shape& from, const frame_shape& to)
{
    if (is_narrow(from) && is_narrow(to))
        return make_sideways(from, to, sizeof(float),
                             std::make_unique<cpu_resize>(frame_shape{from.height, from.width},
                                                          frame_shape{to.height, to.width}));
    return std::make_unique<cpu_resize>(from, to);
}

} // namespace gr::cudsp::dsp
#endif
