// SPDX-License-Identifier: GPL-3.0-or-later
#include <gr-cudsp/dsp/halfband_decimator.h>
#include <gr-cudsp/halfband_decimator.h>

namespace gr::cudsp
{
namespace
{

template <class Sample>
class halfband_block final : public halfband_decimator<Sample>
{
public:
    halfband_block(const dsp::device& where, dsp::halfband_decimator<Sample> filter)
        : halfband_decimator<Sample>("halfband_decimator", ports(1, sizeof(Sample)),
                                     ports(1, sizeof(Sample)), where, filter.decimation()),
          d_filter(std::move(filter))
    {
    }

    std::vector<float> taps() const override { return d_filter.taps(); }

    void process(const call& piece) override
    {
        d_filter.process(piece.in<Sample>(), piece.out<Sample>(), piece.noutput_items,
                         piece.stream);
    }

private:
    void reset() override { d_filter.reset(this->stream()); }

    dsp::halfband_decimator<Sample> d_filter;
};

} // namespace

template <class Sample>
auto halfband_decimator<Sample>::make(std::int64_t order, std::int64_t stages,
                                      const std::string& device) -> sptr
{
    return make_on(device, [&](const dsp::device& where) {
        return gnuradio::make_block_sptr<halfband_block<Sample>>(
            where, dsp::halfband_decimator<Sample>(where, order, stages));
    });
}

template class halfband_decimator<float>;
template class halfband_decimator<gr_complex>;

} // namespace gr::cudsp
