// SPDX-License-Identifier: GPL-3.0-or-later
#include "limiter.h"

#include "kernels.h"

#include <gr-cudsp/dsp/elementwise/describe.h>

namespace gr::limiter
{
namespace
{

#ifdef LIMITER_HAS_CUDA
constexpr bool has_cuda = true;
#else
constexpr bool has_cuda = false;
#endif

dsp::device device_for(const std::string& name)
{
    dsp::device where = cudsp::choose_device(name);
    if (!has_cuda && where.is_gpu())
        throw std::runtime_error("gr-limiter was built without CUDA; ask for the device cpu");
    return where;
}

class peak_meter final : public cudsp::sync_decimator
{
public:
    peak_meter(unsigned length, const dsp::device& where)
        : sync_decimator("peak_meter", cudsp::ports(1, sizeof(gr_complex)),
                         cudsp::ports(1, sizeof(float)), where, length)
    {
    }

    void process(const cudsp::call& piece) override
    {
        const auto* input = piece.in<dsp::cf32>();
        if constexpr (has_cuda) {
            if (where().is_gpu())
                return enqueue_peaks(input, piece.out<float>(), piece.noutput_items,
                                     decimation(), piece.stream);
        }
        for (std::size_t i = 0; i < piece.noutput_items; i++)
            piece.out<float>()[i] = peak_of(input + i * decimation(), decimation());
    }
};

} // namespace

std::shared_ptr<cudsp::elementwise_block> make_clipper(float level, const std::string& device)
{
    dsp::light_operation operation = dsp::describe<clip>();
    if constexpr (has_cuda)
        operation.on_gpu = clip_kernel();
    const clip functor{level};
    return gnuradio::make_block_sptr<cudsp::elementwise_block>(operation, &functor, 1,
                                                               device_for(device));
}

std::shared_ptr<cudsp::sync_decimator> make_peak_meter(unsigned length,
                                                       const std::string& device)
{
    if (length == 0)
        throw std::invalid_argument("length is 0; it must be 1 or more");
    return gnuradio::make_block_sptr<peak_meter>(length, device_for(device));
}

} // namespace gr::limiter
