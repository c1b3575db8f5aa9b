// SPDX-License-Identifier: GPL-3.0-or-later
#include <gr-cudsp/dsp/limits.h>
#include <gr-cudsp/dsp/memory.h>
#include <gr-cudsp/rational_resampler.h>

#include "blocks/base/ports.h"
#include "blocks/filter/polyphase_block.h"
#include "dsp/filter/designs.h"

namespace gr::cudsp
{
namespace
{

/// Input goes into the filter's history as soon as it comes, so no window need fit a buffer.
template <class Sample, class Tap>
class resampler_block final
    : public polyphase_block<rational_resampler<Sample, Tap>, Sample, Tap>
{
public:
    resampler_block(const dsp::device& where, unsigned up, unsigned down,
                    const std::vector<Tap>& taps)
        : resampler_block::polyphase_block(
              "rational_resampler", where,
              {where, up, down, taps,
               std::max<std::int64_t>(dsp::stock_lookahead(up, down), 1) + 1},
              up),
          d_decimation(down), d_zero(where, 1)
    {
        this->set_relative_rate(std::uint64_t{up}, std::uint64_t{down});
        this->set_output_multiple(1);
        reset();
    }

    unsigned interpolation() const override { return this->d_interpolation; }
    unsigned decimation() const override { return d_decimation; }

    item_counts plan(item_counts most) override
    {
        if (!most.ninput_items && !ready(0) && owes_tail())
            release_tail();
        const std::size_t items = std::min(most.noutput_items, ready(most.ninput_items));
        if (!items)
            return {most.ninput_items, 0};
        const std::int64_t inputs = this->d_filter.inputs_for(items) + d_lookahead;
        return {std::size_t(std::max<std::int64_t>(0, inputs)), items};
    }

private:
    void reset() override
    {
        const std::int64_t up = interpolation(), down = d_decimation;
        const std::int64_t depth = dsp::ceil_div(this->d_filter.taps().size(), up);
        this->d_filter.reset(depth - 1, this->stream());
        // With one tap a phase, a tag could round down to an output made before its input came.
        const bool tags_come_late = depth == 1 && up % down != 0;
        d_lookahead = std::max<std::int64_t>(dsp::stock_lookahead(up, down), tags_come_late);
        d_last_lookahead = std::max(dsp::stock_lookahead(up, down), 1 - depth);
    }

    std::size_t ninput_items_required() override { return ready(0) || owes_tail() ? 0 : 1; }

    std::size_t lookahead() const override
    {
        return dsp::ceil_div(this->d_filter.taps().size(), interpolation()) +
               std::max<std::int64_t>(dsp::stock_lookahead(interpolation(), d_decimation), 1);
    }

    std::size_t ready(std::int64_t inputs) const
    {
        return this->d_filter.outputs_for(inputs - d_lookahead);
    }

    /// At the stream's true end, the outputs that still wait for one sample take it as zero.
    bool owes_tail() const
    {
        return d_last_lookahead < d_lookahead && input_ends_within(*this, 0);
    }

    void release_tail()
    {
        this->d_filter.process(d_zero.data(), 1, nullptr, 0, this->stream());
        d_last_lookahead = d_lookahead;
    }

    unsigned d_decimation;
    dsp::array<Sample> d_zero;
    std::int64_t d_lookahead = 0;      ///< inputs that must follow an output's window
    std::int64_t d_last_lookahead = 0; ///< the same when no more will come; at most one less
};

} // namespace

template <class Sample, class Tap>
auto rational_resampler<Sample, Tap>::make(std::int64_t interpolation, std::int64_t decimation,
                                           const std::vector<Tap>& taps, double fractional_bw,
                                           const std::string& device) -> sptr
{
    const dsp::resampler_design design(interpolation, decimation, !taps.empty(), fractional_bw);
    return make_on(device, [&](const dsp::device& where) {
        return gnuradio::make_block_sptr<resampler_block<Sample, Tap>>(
            where, design.up, design.down, design.or_designed(taps));
    });
}

template class rational_resampler<float, float>;
template class rational_resampler<float, gr_complex>;
template class rational_resampler<gr_complex, float>;
template class rational_resampler<gr_complex, gr_complex>;

} // namespace gr::cudsp
