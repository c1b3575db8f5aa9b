// SPDX-License-Identifier: GPL-3.0-or-later
#include <gr-cudsp/fft_filter.h>
#include <gr-cudsp/fir_filter.h>
#include <gr-cudsp/interp_fir_filter.h>

#include "blocks/filter/batched.h"
#include "blocks/filter/polyphase_block.h"

namespace gr::cudsp
{
namespace
{

/// One of the rates is 1.
template <class Interface, class Sample, class Tap>
class fir_block final : public polyphase_block<batched<Interface>, Sample, Tap>
{
public:
    static typename Interface::sptr
    create(const char* name, std::int64_t up, std::int64_t down, const std::vector<Tap>& taps,
           const std::string& device, dsp::filter_method method = dsp::filter_method::direct)
    {
        return make_on(device, [&](const dsp::device& where) {
            dsp::polyphase_filter<Sample, Tap> filter(where, up, down, taps, 0, method);
            return gnuradio::make_block_sptr<fir_block>(name, where, std::move(filter), up,
                                                        down);
        });
    }

    fir_block(const char* name, const dsp::device& where,
              dsp::polyphase_filter<Sample, Tap> filter, unsigned up, unsigned down)
        : fir_block::polyphase_block(name, where, std::move(filter), up, up * down)
    {
    }

private:
    void reset() override { this->d_filter.reset(0, this->stream()); }
    std::size_t batch_items() const override { return this->d_filter.batch(); }
};

} // namespace

template <class Sample, class Tap>
auto interp_fir_filter<Sample, Tap>::make(std::int64_t interpolation,
                                          const std::vector<Tap>& taps,
                                          const std::string& device) -> sptr
{
    return fir_block<interp_fir_filter, Sample, Tap>::create("interp_fir_filter", interpolation,
                                                             1, taps, device);
}

template <class Sample, class Tap>
auto fir_filter<Sample, Tap>::make(std::int64_t decimation, const std::vector<Tap>& taps,
                                   const std::string& device) -> sptr
{
    return fir_block<fir_filter, Sample, Tap>::create("fir_filter", 1, decimation, taps,
                                                      device);
}

template <class Sample, class Tap>
auto fft_filter<Sample, Tap>::make(std::int64_t decimation, const std::vector<Tap>& taps,
                                   std::int64_t nthreads, const std::string& device) -> sptr
{
    auto made = fir_block<fft_filter, Sample, Tap>::create(
        "fft_filter", 1, decimation, taps, device, dsp::filter_method::quickest);
    made->set_nthreads(nthreads);
    return made;
}

template class fft_filter<float, float>;
template class fft_filter<gr_complex, float>;
template class fft_filter<gr_complex, gr_complex>;
template class fft_filter<float, gr_complex>;
template class interp_fir_filter<float, float>;
template class interp_fir_filter<gr_complex, float>;
template class interp_fir_filter<gr_complex, gr_complex>;
template class interp_fir_filter<float, gr_complex>;
template class fir_filter<float, gr_complex>;
template class fir_filter<float, float>;
template class fir_filter<gr_complex, float>;
template class fir_filter<gr_complex, gr_complex>;

} // namespace gr::cudsp
