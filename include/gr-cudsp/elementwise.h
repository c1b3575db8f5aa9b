// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <gr-cudsp/block.h>
#include <gr-cudsp/dsp/elementwise/operation.h>

namespace gr::cudsp
{

/// The one class of all light blocks: ports, a functor's bytes and its kernels. The functor
/// travels with each launch, so a setter needs no device memory and no wait. Tags pass from
/// every input to every output.
class CUDSP_API elementwise_block : public sync_block
{
public:
    /// \param operation is copied
    /// \param functor of that operation's type
    elementwise_block(const dsp::light_operation& operation, const void* functor,
                      std::int64_t vlen, const dsp::device& where);

    /// \param values one for each of the operation's parameters
    static std::shared_ptr<elementwise_block>
    make_with(const dsp::light_operation& operation,
              const std::vector<std::complex<double>>& values, std::int64_t vlen,
              const std::string& device);

    std::complex<double> parameter(const std::string& name) const;
    void set_parameter(const std::string& name, std::complex<double> value);

    void process(const call& piece) final;

private:
    dsp::light_operation d_operation;
    std::vector<std::max_align_t> d_functor;
    std::size_t d_vlen;
    gr_vector_const_void_star d_inputs;
};

/// The base of a light block's C++ class, which adds make(), getters and setters.
template <class Block, class Functor>
class elementwise : public elementwise_block
{
public:
    using sptr = std::shared_ptr<Block>;
    using elementwise_block::elementwise_block;

protected:
    static sptr
    create(const Functor& functor, std::int64_t vlen, const std::string& device,
           const dsp::light_operation& operation = dsp::find_light_operation(typeid(Functor)))
    {
        return gnuradio::make_block_sptr<Block>(operation, &functor, vlen,
                                                choose_device(device));
    }

    template <class T>
    T get(const std::string& name) const
    {
        if constexpr (std::is_arithmetic_v<T>)
            return T(parameter(name).real());
        else
            return T(parameter(name));
    }
};

} // namespace gr::cudsp
