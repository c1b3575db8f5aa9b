// SPDX-License-Identifier: GPL-3.0-or-later
#include <gr-cudsp/dsp/transpose.h>

#include "core/arguments.h"
#include "device/runtime.h"
#include "dsp/frame/transpose/kernels.h"

namespace gr::cudsp::dsp
{

template <class T>
transpose<T>::transpose(const device& where, std::int64_t width, std::int64_t height)
    : frame_operation<T>{
          where,
          check_frame(width, height, sizeof(T)),
          {std::size_t(check_vlen("height", height, sizeof(T))), std::size_t(width)}}
{
    this->install(CUDSP_KERNEL(where, make_transpose)(this->input_frame(), sizeof(T)));
}

template class transpose<float>;
template class transpose<double>;
template class transpose<std::complex<float>>;
template class transpose<std::complex<double>>;

} // namespace gr::cudsp::dsp
