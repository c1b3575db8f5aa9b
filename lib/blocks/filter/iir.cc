// SPDX-License-Identifier: GPL-3.0-or-later
#include <gr-cudsp/fm_deemph.h>
#include <gr-cudsp/fm_preemph.h>

#include "blocks/base/ports.h"
#include "dsp/filter/designs.h"
#include "dsp/filter/iir/iir_filter.h"

namespace gr::cudsp
{
namespace
{

template <class Interface, class Sample, class Tap>
class iir_block final : public Interface
{
public:
    static typename Interface::sptr create(const char* name, const std::vector<Tap>& fftaps,
                                           const std::vector<Tap>& fbtaps, bool oldstyle,
                                           const std::string& device)
    {
        return make_on(device, [&](const dsp::device& where) {
            auto block = gnuradio::make_block_sptr<iir_block>(name, oldstyle, where);
            block->set_taps(fftaps, fbtaps);
            return block;
        });
    }

    iir_block(const char* name, bool oldstyle, const dsp::device& where)
        : Interface(name, ports(1, sizeof(Sample)), ports(1, sizeof(Sample)), where),
          d_filter(where), d_oldstyle(oldstyle)
    {
    }

    void set_taps(const std::vector<Tap>& fftaps, const std::vector<Tap>& fbtaps) override
    {
        this->locked(
            [&] { d_filter.set_stock_taps(fftaps, fbtaps, d_oldstyle, this->stream()); });
    }

    void process(const call& piece) override
    {
        d_filter.process(piece.in<sample>(), piece.out<sample>(), piece.noutput_items,
                         piece.stream);
    }

private:
    using sample = dsp::native<Sample>;
    using tap = decltype(dsp::iir_tap(Tap{}));

    dsp::iir_filter<sample, tap> d_filter;
    bool d_oldstyle;
};

} // namespace

template <class Sample, class Tap>
auto iir_filter<Sample, Tap>::make(const std::vector<Tap>& fftaps,
                                   const std::vector<Tap>& fbtaps, bool oldstyle,
                                   const std::string& device) -> sptr
{
    return iir_block<iir_filter, Sample, Tap>::create("iir_filter", fftaps, fbtaps, oldstyle,
                                                      device);
}

fm_deemph::sptr fm_deemph::make(double fs, double tau, const std::string& device)
{
    const auto [forward, backward] = dsp::deemphasis_taps(fs, tau);
    return iir_block<fm_deemph, float, double>::create("fm_deemph", forward, backward, false,
                                                       device);
}

fm_preemph::sptr fm_preemph::make(double fs, double tau, double fh, const std::string& device)
{
    const auto [forward, backward] = dsp::preemphasis_taps(fs, tau, fh);
    return iir_block<fm_preemph, float, double>::create("fm_preemph", forward, backward, false,
                                                        device);
}

template class iir_filter<float, double>;
template class iir_filter<gr_complex, float>;
template class iir_filter<gr_complex, double>;
template class iir_filter<gr_complex, gr_complex>;
template class iir_filter<gr_complex, gr_complexd>;

} // namespace gr::cudsp
