// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <gr-cudsp/dsp/elementwise/arithmetic.h>
#include <gr-cudsp/dsp/elementwise/conversions.h>
#include <gr-cudsp/dsp/elementwise/operation.h>

#include "dsp/operation/prelude.h"

namespace gr::cudsp::dsp::operations
{

/// The operation of any functor in the library's table. The functor travels with each launch,
/// so a setter needs no device memory and no wait.
class functor_operation : public operation
{
public:
    outcome process(const call& piece) final;

protected:
    functor_operation(const placement& at, const light_operation& kernels, const void* functor,
                      sample_type input, sample_type output, std::int64_t vlen);

private:
    const light_operation& d_kernels;
    const void* d_functor;
};

template <class Functor, class Arguments = detail::arguments_of<Functor>>
struct pointwise;

template <class Functor, class Input, class... Others>
struct pointwise<Functor, type_list<Input, Others...>> final : functor_operation {
    pointwise(const placement& at, const Functor& given, std::int64_t vlen = 1)
        : functor_operation(at, find_functor(typeid(Functor)), &functor,
                            sample_type_of<Input>(),
                            sample_type_of<detail::result_of<Functor>>(), vlen),
          functor(given)
    {
    }

    Functor functor;
};

/// A functor's member for an argument, which must be finite.
template <class T>
auto to_member(const char* name, T value)
{
    check_finite(name, std::complex<double>(value));
    return to_native(value);
}

inline float from_member(float value) { return value; }
inline cfloat from_member(cf32 value) { return {value.re, value.im}; }

} // namespace gr::cudsp::dsp::operations
