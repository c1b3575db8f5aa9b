// SPDX-License-Identifier: GPL-3.0-or-later
#include "dsp/gather/gather.h"

#include "device/runtime.h"

namespace gr::cudsp::dsp
{

std::size_t gather::word_bytes() const
{
    std::size_t bits = sizeof(widest_word) | run | stride | first | count;
    for (std::size_t port = 0; port < ninputs; port++)
        bits |= reinterpret_cast<std::size_t>(inputs[port]);
    for (std::size_t port = 0; port < noutputs; port++)
        bits |= reinterpret_cast<std::size_t>(outputs[port]);
    return bits & -bits;
}

bool gather::deals() const
{
    return (ninputs == 1 || noutputs == 1) && stride == run * noutputs && share == ninputs &&
           first == 0 && count % (run * ninputs) == 0;
}

void gather::enqueue(const queue& on) const
{
    if (count)
        CUDSP_KERNEL(on.where, gather)(*this, on);
}

} // namespace gr::cudsp::dsp
