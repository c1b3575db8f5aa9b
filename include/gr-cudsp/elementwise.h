// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <gr-cudsp/block.h>
#include <gr-cudsp/dsp/elementwise/operation.h>

namespace gr::cudsp
{

/// The block of a functor of your own: ports, the functor's bytes and its kernels. The functor
/// travels with each launch, so a setter needs no device memory and no wait. Tags pass from
/// every input to every output.
class CUDSP_API elementwise_block : public sync_block
{
public:
    /// \param operation is copied
    /// \param functor of that operation's type
    elementwise_block(const dsp::light_operation& operation, const void* functor,
                      std::int64_t vlen, const dsp::device& where);

    std::complex<double> parameter(const std::string& name) const;
    void set_parameter(const std::string& name, std::complex<double> value);

    void process(const call& piece) final;

private:
    dsp::light_operation d_operation;
    std::vector<std::max_align_t> d_functor;
    std::size_t d_vlen;
};

} // namespace gr::cudsp
