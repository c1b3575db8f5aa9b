// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <gr-cudsp/dsp/complex.h>

#include <cstdint>
#include <optional>
#include <tuple>

/**
 * What a block of your own that maps samples to samples is written in: a plain struct with
 *
 * - a const operator() from one sample of each input to one of the output, or to two<>;
 * - `info`, an about;
 * - `parameters`, a tuple of the block's arguments in their order: parameter and vlen_argument.
 *
 * A template's block gets the usual suffix, as in multiply_const_cc. nvcc compiles functors, so
 * they must not include GNU Radio. For a faster CPU path, such as a VOLK call, add
 * on_cpu(output, inputs..., count). It returns how many samples it made; operator() makes the
 * rest.
 */
namespace gr::cudsp::dsp
{

enum class functor_shape {
    map,
    fold, ///< any number of inputs, joined from the left by an operator() of two samples
};

struct about {
    const char* name;
    const char* stock_module; ///< of its twin, such as "blocks"
    const char* label;        ///< in GNU Radio Companion
    const char* formula;
    functor_shape shape = functor_shape::map;
    int least_inputs = 1; ///< of a fold, which copies a single input
};

template <class Functor, class T>
struct parameter {
    const char* name;
    T Functor::*member;
    const char* meaning;
    const char* grc_id = nullptr;      ///< if it is not the name
    std::optional<double> preset = {}; ///< none if the argument is required
};

template <class Functor, class T, class... Rest>
parameter(const char*, T Functor::*, const char*, Rest...) -> parameter<Functor, T>;

/// Among the parameters: the block takes `vlen=1` here, and works on each element.
struct vlen_argument {
};

/// As a last argument of operator(): input 0, one item earlier. It starts as zero.
template <class T>
struct previous {
    T value;
};

/// As a last argument of operator(): the number of the sample.
struct sample_index {
    std::uint64_t value;
};

template <class First, class Second>
struct two {
    First first;
    Second second;
};

template <class... Types>
struct type_list {
};

namespace detail
{

template <class Method>
struct signature;

template <class Result, class Functor, class... Arguments>
struct signature<Result (Functor::*)(Arguments...) const> {
    using arguments = type_list<Arguments...>;
    using result = Result;
};

template <class Functor>
using arguments_of = typename signature<decltype(&Functor::operator())>::arguments;

template <class Functor>
using result_of = typename signature<decltype(&Functor::operator())>::result;

/// The library's functors have no `info` and no `parameters`: descriptions take their place.
template <class Functor, class = void>
constexpr bool has_info = false;
template <class Functor>
constexpr bool has_info<Functor, std::void_t<decltype(Functor::info)>> = true;

/// Such a functor is a fold if it has `least_inputs`.
template <class Functor, class = void>
constexpr int least_inputs_of = 0;
template <class Functor>
constexpr int least_inputs_of<Functor, std::void_t<decltype(Functor::least_inputs)>> =
    Functor::least_inputs;

template <class Functor>
constexpr about info_of()
{
    if constexpr (has_info<Functor>)
        return Functor::info;
    else if constexpr (least_inputs_of<Functor> > 0)
        return {"a fold", "", "", "", functor_shape::fold, least_inputs_of<Functor>};
    else
        return {"a functor", "", "", ""};
}

} // namespace detail

/// outer(inner(inputs)) as one functor, which reads and writes memory once.
template <class Outer, class Inner, class Arguments = detail::arguments_of<Inner>>
struct composed;

template <class Outer, class Inner, class... Arguments>
struct composed<Outer, Inner, type_list<Arguments...>> {
    Outer outer;
    Inner inner;
    CUDSP_HOST_DEVICE detail::result_of<Outer> operator()(Arguments... x) const
    {
        return outer(inner(x...));
    }
    static constexpr about info{"composed", "", "Composed", "y = f(g(x))"};
    static constexpr std::tuple parameters{vlen_argument{}};
};

template <class Outer, class Inner>
composed<Outer, Inner> compose(const Outer& outer, const Inner& inner)
{
    return {outer, inner};
}

} // namespace gr::cudsp::dsp
