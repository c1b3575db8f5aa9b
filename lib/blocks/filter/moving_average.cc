// SPDX-License-Identifier: GPL-3.0-or-later
#include <gr-cudsp/dsp/moving_average.h>
#include <gr-cudsp/moving_average.h>

#include "core/arguments.h"

#include <limits>

namespace gr::cudsp
{
namespace
{

template <class Sample>
class moving_average_block final : public moving_average<Sample>
{
public:
    moving_average_block(dsp::moving_average<Sample> average, std::size_t vlen,
                         const dsp::device& where)
        : moving_average<Sample>("moving_average", ports(1, vlen * sizeof(Sample)),
                                 ports(1, vlen * sizeof(Sample)), where),
          d_average(std::move(average))
    {
    }

    std::int64_t length() const override
    {
        return this->locked([&] { return d_average.length(); });
    }

    Sample scale() const override
    {
        return this->locked([&] { return d_average.scale(); });
    }

    void set_length(std::int64_t length) override
    {
        this->locked([&] { d_average.set_length(length, this->stream()); });
    }

    void set_scale(Sample scale) override
    {
        this->locked([&] { d_average.set_scale(scale); });
    }

    void set_length_and_scale(std::int64_t length, Sample scale) override
    {
        dsp::check_finite("scale", scale); // so that a refused call changes neither
        const auto lock = this->lock_settings();
        d_average.set_length(length, this->stream());
        d_average.set_scale(scale);
    }

    void process(const call& piece) override
    {
        d_average.process(piece.in<Sample>(), piece.out<Sample>(), piece.noutput_items,
                          piece.stream);
    }

private:
    void reset() override { d_average.reset(this->stream()); }

    dsp::moving_average<Sample> d_average;
};

} // namespace

template <class Sample>
typename moving_average<Sample>::sptr
moving_average<Sample>::make(std::int64_t length, Sample scale, std::int64_t max_iter,
                             std::int64_t vlen, const std::string& device)
{
    dsp::check_count("max_iter", max_iter, 1, std::numeric_limits<int>::max());
    return make_on(device, [&](const dsp::device& where) {
        return gnuradio::make_block_sptr<moving_average_block<Sample>>(
            dsp::moving_average<Sample>(where, length, scale, vlen), vlen, where);
    });
}

template class moving_average<float>;
template class moving_average<gr_complex>;

} // namespace gr::cudsp
