// SPDX-License-Identifier: GPL-3.0-or-later
#include <gr-cudsp/elementwise.h>

#include "core/arguments.h"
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
        sizes[port] = int(dsp::check_vlen("vlen", vlen, types[port].bytes) * types[port].bytes);
    if (least_of_any)
        return gr::io_signature::make(least_of_any, gr::io_signature::IO_INFINITE, sizes[0]);
    return gr::io_signature::makev(int(sizes.size()), int(sizes.size()), sizes);
}

std::vector<std::max_align_t> room_for_functor(const dsp::light_operation& operation)
{
    return std::vector<std::max_align_t>(
        dsp::ceil_div(operation.functor_bytes, sizeof(std::max_align_t)));
}

} // namespace

elementwise_block::elementwise_block(const dsp::light_operation& operation, const void* functor,
                                     std::int64_t vlen, const dsp::device& where)
    : sync_block(operation.name,
                 signature(operation.inputs, vlen,
                           operation.info.shape == dsp::light_shape::fold
                               ? operation.info.least_inputs
                               : 0),
                 signature(operation.outputs, vlen, 0), where),
      d_operation(operation), d_functor(room_for_functor(operation)), d_vlen(vlen)
{
    if (where.is_gpu() && !operation.on_gpu)
        throw std::runtime_error(operation.name + " has no GPU kernel; its device must be cpu");
    std::memcpy(d_functor.data(), functor, operation.functor_bytes);
    for (const dsp::light_parameter& one : operation.parameters)
        set_parameter(one.name, parameter(one.name)); // checks it
    if (operation.reads_previous)
        set_history(2);
}

std::shared_ptr<elementwise_block>
elementwise_block::make_with(const dsp::light_operation& operation,
                             const std::vector<std::complex<double>>& values, std::int64_t vlen,
                             const std::string& device)
{
    std::vector<std::max_align_t> functor = room_for_functor(operation);
    for (std::size_t i = 0; i < operation.parameters.size(); i++)
        operation.set(functor.data(), operation.parameters[i].name, values.at(i));
    return gnuradio::make_block_sptr<elementwise_block>(operation, functor.data(), vlen,
                                                        choose_device(device));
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
    d_inputs.assign(piece.inputs, piece.inputs + piece.ninputs);
    if (d_operation.reads_previous) {
        for (std::size_t port = 0; port < piece.ninputs; port++)
            d_inputs[port] = piece.in<char>(port) + d_vlen * d_operation.inputs[port].bytes;
        d_inputs.push_back(piece.inputs[0]);
    }
    d_operation.run(where(), d_functor.data(), d_inputs.data(), d_inputs.size(), piece.outputs,
                    piece.noutput_items * d_vlen, piece.first_item * d_vlen, piece.stream);
}

} // namespace gr::cudsp
