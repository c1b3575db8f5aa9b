// SPDX-License-Identifier: GPL-3.0-or-later
#include "dsp/channel/noise/noise_source.h"

#include "device/runtime.h"
#include "dsp/channel/noise/kernels.h"

namespace gr::cudsp::dsp::operations
{

template <class T>
outcome noise_source<T>::process(const call& piece)
{
    const noise_call values{{d_seed, random_purpose::noise_source, 0},
                            noise_shape(d_type - uniform),
                            float(is_real ? d_amplitude : d_amplitude / root_two),
                            d_next_value,
                            is_real ? piece.noutput_items : 2 * piece.noutput_items,
                            piece.out<float>()};
    if (values.count)
        CUDSP_KERNEL(where(), generate_noise)(values, queue_of(*this, piece));
    d_next_value += values.count;
    return piece;
}

template class noise_source<float>;
template class noise_source<cfloat>;

} // namespace gr::cudsp::dsp::operations
