// SPDX-License-Identifier: GPL-3.0-or-later
#include <gr-cudsp/elementwise.h>

#include "blocks/base/ports.h"
#include "core/arithmetic.h"

namespace gr::cudsp
{
namespace
{

/// \param least_of_any for any number of ports from that on; else 0
gr::io_signature::sptr signature(const std::vector<dsp::value_type>& types, std::int64_t vlen,
                                 int least_of_any)
{
    std::vector<int> sizes(types.size());
    for (std::size_t port = 0; port < types.size(); port++)
        sizes[port] = int(vector_bytes("vlen", vlen, types[port].bytes));
    if (least_of_any)
        return gr::io_signature::make(least_of_any, gr::io_signature::IO_INFINITE, sizes[0]);
    return gr::io_signature::makev(int(sizes.size()), int(sizes.size()), sizes);
}

} // namespace

elementwise_block::elementwise_block(const dsp::light_operation& operation, const void* functor,
                                     std::int64_t vlen, const dsp::device& where)
    : sync_block(operation.name,
                 signature(operation.inputs, vlen,
                           operation.info.shape == dsp::functor_shape::fold
                               ? operation.info.least_inputs
                               : 0),
                 signature(operation.outputs, vlen, 0), where),
      d_operation(operation),
      d_functor(dsp::ceil_div(operation.functor_bytes, sizeof(std::max_align_t))), d_vlen(vlen)
{
    if (where.is_gpu() && !operation.on_gpu)
        throw std::runtime_error(operation.name + " has no GPU kernel; its device must be cpu");
    std::memcpy(d_functor.data(), functor, operation.functor_bytes);
    for (const dsp::functor_parameter& one : operation.parameters)
        set_parameter(one.name, parameter(one.name)); // checks it
    if (operation.reads_previous)
        set_history(2);
}

std::complex<double> elementwise_block::parameter(const std::string& name) const
{
    return locked([&] { return d_operation.get(d_functor.data(), name); });
}

void elementwise_block::set_parameter(const std::string& name, std::complex<double> value)
{
    locked([&] { d_operation.set(d_functor.data(), name, value); });
}

void elementwise_block::process(const call& piece)
{
    d_operation.process(where(), d_functor.data(), piece, d_vlen);
}

} // namespace gr::cudsp
