// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <gr-cudsp/dsp/elementwise/operation.h>

#include <utility>

/// Makes a functor's light_operation, with its CPU loop. Compile it with -O3; with
/// -fno-trapping-math -fno-math-errno, so that choices and square roots are vectorised too; and
/// with -ffp-contract=off, so that every loop and its remainder round alike.
namespace gr::cudsp::dsp
{
namespace detail
{

template <class T>
constexpr value_type type_of()
{
    constexpr char letter = std::is_same_v<T, cf32>     ? 'c'
                            : std::is_same_v<T, float>  ? 'f'
                            : std::is_same_v<T, double> ? 'd'
                            : std::is_same_v<T, bool>   ? '?'
                            : sizeof(T) == 1            ? 'b'
                            : sizeof(T) == 2            ? 's'
                                                        : 'i';
    return {letter, sizeof(T)};
}

template <class T>
void add_input(light_operation& operation, const T*)
{
    operation.inputs.push_back(type_of<T>());
}

template <class T>
void add_input(light_operation& operation, const previous<T>*)
{
    operation.reads_previous = true;
}

inline void add_input(light_operation& operation, const sample_index*)
{
    operation.reads_index = true;
}

template <class T>
std::vector<value_type> output_types(const T*)
{
    return {type_of<T>()};
}

template <class First, class Second>
std::vector<value_type> output_types(const two<First, Second>*)
{
    return {type_of<First>(), type_of<Second>()};
}

template <class Functor, class T>
void add_parameter(light_operation& operation, const parameter<Functor, T>& one)
{
    const Functor sample{};
    const std::size_t offset = reinterpret_cast<const char*>(&(sample.*one.member)) -
                               reinterpret_cast<const char*>(&sample);
    operation.parameters.push_back({one.name, one.meaning, one.grc_id ? one.grc_id : one.name,
                                    type_of<T>(), offset, one.preset});
}

inline void add_parameter(light_operation& operation, vlen_argument)
{
    operation.vlen_position = operation.parameters.size();
}

template <class Functor>
constexpr bool has_suffix = false;
template <template <class> class Family, class T>
constexpr bool has_suffix<Family<T>> = true;

template <class Functor, class = void>
constexpr bool has_cpu_call = false;
template <class Functor>
constexpr bool has_cpu_call<Functor, std::void_t<decltype(&Functor::on_cpu)>> = true;

template <class Functor, class Arguments = arguments_of<Functor>>
struct cpu_loop;

template <class Functor, class... Arguments>
struct cpu_loop<Functor, type_list<Arguments...>> {
    static void add_inputs(light_operation& operation)
    {
        (add_input(operation, static_cast<const Arguments*>(nullptr)), ...);
    }

    static void run(const void* functor, const functor_arrays& arrays, stream_handle)
    {
        const Functor f = *static_cast<const Functor*>(functor);
        std::size_t done = 0;
        if constexpr (has_cpu_call<Functor>)
            done = call(f, arrays, ports());
#if defined(__x86_64__)
        if (__builtin_cpu_supports("avx512bw"))
            return with_avx512(f, arrays, done);
        if (__builtin_cpu_supports("avx2"))
            return with_avx2(f, arrays, done);
#endif
        plain(f, arrays, done, ports());
    }

private:
    using result = result_of<Functor>;
    using ports = std::index_sequence_for<Arguments...>;

    template <class T>
    static T load(const functor_arrays& arrays, std::size_t port, std::size_t i)
    {
        if constexpr (std::is_same_v<T, sample_index>)
            return {arrays.first_index + i};
        else
            return static_cast<const T*>(arrays.inputs[port])[i];
    }

    // Part by part, which the compiler can vectorise.
    template <class T>
    static void store(void* const* outputs, std::size_t i, const T& y)
    {
        if constexpr (std::is_same_v<T, cf32>) {
            static_cast<float*>(*outputs)[2 * i] = y.re;
            static_cast<float*>(*outputs)[2 * i + 1] = y.im;
        } else {
            static_cast<T*>(*outputs)[i] = y;
        }
    }

    template <class First, class Second>
    static void store(void* const* outputs, std::size_t i, const two<First, Second>& y)
    {
        store(outputs, i, y.first);
        store(outputs + 1, i, y.second);
    }

    template <std::size_t... Port>
    [[gnu::always_inline]] static void plain(const Functor f, const functor_arrays arrays,
                                             std::size_t first, std::index_sequence<Port...>)
    {
        for (std::size_t i = first; i < arrays.count; i++)
            store(arrays.outputs, i, f(load<Arguments>(arrays, Port, i)...));
    }

#if defined(__x86_64__)
    [[gnu::target("avx512bw")]] static void
    with_avx512(const Functor& f, const functor_arrays& arrays, std::size_t first)
    {
        plain(f, arrays, first, ports());
    }

    [[gnu::target("avx2")]] static void
    with_avx2(const Functor& f, const functor_arrays& arrays, std::size_t first)
    {
        plain(f, arrays, first, ports());
    }
#endif

    template <class T>
    static auto whole(const functor_arrays& arrays, std::size_t port)
    {
        if constexpr (std::is_same_v<T, sample_index>)
            return T{arrays.first_index};
        else
            return static_cast<const T*>(arrays.inputs[port]);
    }

    template <std::size_t... Port>
    static std::size_t call(const Functor& f, const functor_arrays& arrays,
                            std::index_sequence<Port...>)
    {
        return f.on_cpu(static_cast<result*>(arrays.outputs[0]),
                        whole<Arguments>(arrays, Port)..., arrays.count);
    }
};

} // namespace detail

/// \param on_gpu &launch_functor<Functor> of kernel.cuh; without it a GPU is refused
template <class Functor>
light_operation describe(light_kernel on_gpu = nullptr)
{
    static_assert(std::is_trivially_copyable_v<Functor>, "it travels as a kernel's argument");
    light_operation operation;
    operation.info = detail::info_of<Functor>();
    operation.name = operation.info.name;
    operation.type = &typeid(Functor);
    operation.functor_bytes = sizeof(Functor);
    detail::cpu_loop<Functor>::add_inputs(operation);
    operation.outputs = detail::output_types(static_cast<detail::result_of<Functor>*>(nullptr));
    if constexpr (detail::has_info<Functor>) {
        if (detail::has_suffix<Functor>)
            operation.name += {'_', operation.inputs.at(0).letter, operation.outputs[0].letter};
        std::apply([&](const auto&... one) { (detail::add_parameter(operation, one), ...); },
                   Functor::parameters);
    }
    operation.on_cpu = &detail::cpu_loop<Functor>::run;
    operation.on_gpu = on_gpu;
    return operation;
}

} // namespace gr::cudsp::dsp
