// SPDX-License-Identifier: GPL-3.0-or-later
#include <gr-cudsp/hilbert_fc.h>

#include "blocks/base/ports.h"
#include "dsp/filter/compound_filters.h"

#include <gnuradio/filter/firdes.h>

namespace gr::cudsp
{
namespace
{

class hilbert_block final : public hilbert_fc
{
public:
    hilbert_block(const std::vector<float>& taps, const dsp::device& where)
        : hilbert_fc("hilbert_fc", ports(1, sizeof(float)), ports(1, sizeof(gr_complex)),
                     where),
          d_filter(where, taps)
    {
    }

    void process(const call& piece) override
    {
        d_filter.process(piece.in<float>(), piece.out<gr_complex>(), piece.noutput_items,
                         piece.stream);
    }

private:
    void reset() override { d_filter.reset(stream()); }

    dsp::analytic_filter d_filter;
};

} // namespace

hilbert_fc::sptr hilbert_fc::make(std::int64_t ntaps, fft::window::win_type window,
                                  double param, const std::string& device)
{
    const unsigned length = dsp::check_count("ntaps", ntaps, 2, dsp::limits::taps - 1) | 1;
    std::vector<float> taps;
    try {
        taps = filter::firdes::hilbert(length, window, dsp::check_finite("param", param));
    } catch (const std::out_of_range& cause) {
        throw std::invalid_argument(std::string("window and param: ") + cause.what());
    }
    dsp::check_values("the taps for this ntaps and window", taps, length);
    return make_on(device, [&](const dsp::device& where) {
        return gnuradio::make_block_sptr<hilbert_block>(taps, where);
    });
}

} // namespace gr::cudsp
