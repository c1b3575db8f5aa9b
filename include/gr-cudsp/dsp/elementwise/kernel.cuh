// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <gr-cudsp/dsp/aligned_packet.h>
#include <gr-cudsp/dsp/elementwise/operation.h>
#include <gr-cudsp/dsp/kernel_loading.h>

#include <algorithm>
#include <utility>

/// The one kernel of all functors.
namespace gr::cudsp::dsp
{
namespace detail
{

/// N samples that move in one access.
template <class T, int N>
struct sample_packet : aligned_packet<T, N> {
    __device__ void store(void* const* outputs, std::size_t i) const
    {
        // By index, or nvcc forgets the alignment and splits the store.
        static_cast<sample_packet*>(*outputs)[i / N] = *this;
    }
    __device__ void set(int k, const T& y) { this->at[k] = y; }
};

template <class First, class Second, int N>
struct sample_packet<two<First, Second>, N> {
    sample_packet<First, N> first;
    sample_packet<Second, N> second;

    __device__ void store(void* const* outputs, std::size_t i) const
    {
        first.store(outputs, i);
        second.store(outputs + 1, i);
    }
    __device__ void set(int k, const two<First, Second>& y)
    {
        first.set(k, y.first);
        second.set(k, y.second);
    }
};

/// The size of a sample in memory.
template <class T>
constexpr std::size_t stored_bytes[2] = {sizeof(T), 1};
template <>
constexpr std::size_t stored_bytes<sample_index>[2] = {1, 1};
template <class First, class Second>
constexpr std::size_t stored_bytes<two<First, Second>>[2] = {sizeof(First), sizeof(Second)};

template <class Functor, class Arguments = arguments_of<Functor>>
struct gpu_loop;

template <class Functor, class... Arguments>
struct gpu_loop<Functor, type_list<Arguments...>> {
    using result = result_of<Functor>;
    static constexpr bool folds = info_of<Functor>().shape == functor_shape::fold;

    // The widest port moves 16 bytes at a time, and two such loads in flight fill the bus.
    static constexpr int width =
        16 / std::max({stored_bytes<Arguments>[0]..., stored_bytes<result>[0],
                       stored_bytes<result>[1]});
    static constexpr int threads = 256, packets = 2, tile = threads * packets * width;

    static bool is_aligned(const functor_arrays& arrays)
    {
        const auto fits = [](const void* array, std::size_t pitch, std::size_t sample_bytes) {
            return (reinterpret_cast<std::size_t>(array) | pitch * sample_bytes) %
                       (width * sample_bytes) ==
                   0;
        };
        const functor_rows& rows = arrays.rows;
        const std::size_t input_bytes[] = {stored_bytes<Arguments>[0]...};
        for (unsigned port = 0; port < arrays.ninputs; port++)
            if (!fits(arrays.inputs[port], rows.input_pitches[port],
                      input_bytes[folds ? 0 : port]))
                return false;
        return fits(arrays.outputs[0], rows.output_pitch, stored_bytes<result>[0]) &&
               fits(arrays.outputs[1], rows.output_pitch, stored_bytes<result>[1]);
    }

    /// A thread's `Packets` packets of N samples, `stride` threads apart. All are loaded before
    /// any is stored; those past the end repeat the last sample and are dropped.
    template <int N, int Packets>
    __device__ static void process(const Functor& f, const functor_arrays& arrays, unsigned row,
                                   std::size_t first, unsigned stride)
    {
        sample_packet<result, N> y[Packets];
#pragma unroll
        for (int k = 0; k < Packets; k++) {
            const std::size_t i = first + (k * stride + threadIdx.x) * N;
            y[k] = evaluate<N>(f, arrays, row, N > 1 || i < arrays.count ? i : arrays.count - 1,
                               std::index_sequence_for<Arguments...>());
        }
#pragma unroll
        for (int k = 0; k < Packets; k++) {
            const std::size_t i = first + (k * stride + threadIdx.x) * N;
            if (N > 1 || i < arrays.count)
                y[k].store(arrays.outputs, row * arrays.rows.output_pitch + i);
        }
    }

private:
    template <class T, int N>
    __device__ static sample_packet<T, N> load(const functor_arrays& arrays, unsigned port,
                                               unsigned row, std::size_t i)
    {
        if constexpr (std::is_same_v<T, sample_index>) {
            sample_packet<T, N> indices;
            for (int k = 0; k < N; k++)
                indices.set(k, {arrays.first_index + i + k});
            return indices;
        } else {
            return *reinterpret_cast<const sample_packet<T, N>*>(
                static_cast<const T*>(arrays.inputs[port]) +
                row * arrays.rows.input_pitches[port] + i);
        }
    }

    template <int N>
    __device__ static sample_packet<result, N> apply(const Functor& f,
                                                     const sample_packet<Arguments, N>&... x)
    {
        sample_packet<result, N> y;
#pragma unroll
        for (int k = 0; k < N; k++)
            y.set(k, f(x.at[k]...));
        return y;
    }

    template <int N, std::size_t... Port>
    __device__ static sample_packet<result, N>
    evaluate(const Functor& f, const functor_arrays& arrays, unsigned row, std::size_t i,
             std::index_sequence<Port...>)
    {
        auto y = apply<N>(f, load<Arguments, N>(arrays, Port, row, i)...);
        if constexpr (folds)
            for (unsigned port = 2; port < arrays.ninputs; port++)
                y = apply<N>(f, y, load<result, N>(arrays, port, row, i));
        return y;
    }
};

template <class Functor>
__global__ void map_samples(const __grid_constant__ Functor f,
                            const __grid_constant__ functor_arrays arrays, bool is_aligned)
{
#if __CUDA_ARCH__ >= 900
    // The next such kernel gets ready while this one runs, and waits here for its end.
    cudaTriggerProgrammaticLaunchCompletion();
    cudaGridDependencySynchronize();
#endif
    using loop = gpu_loop<Functor>;
    const std::size_t first = std::size_t{blockIdx.x} * loop::tile;
    if (is_aligned && first + loop::tile <= arrays.count)
        return loop::template process<loop::width, loop::packets>(f, arrays, blockIdx.y, first,
                                                                  loop::threads);
    const unsigned row = blockIdx.y * blockDim.y + threadIdx.y;
    if (row >= arrays.rows.count)
        return;
    constexpr int at_once = loop::width < 2 ? 2 : 4;
#pragma unroll 1
    for (int done = 0; done < loop::tile && first + done < arrays.count;
         done += at_once * blockDim.x)
        loop::template process<1, at_once>(f, arrays, row, first + done, blockDim.x);
}

/// Whether the current card runs a version of the kernel that waits for the one before it.
template <class Functor>
bool may_launch_early(int gpu)
{
    thread_local int asked_gpu = -1;
    thread_local cudaFuncAttributes kernel{};
    if (std::exchange(asked_gpu, gpu) != gpu &&
        cudaFuncGetAttributes(&kernel, map_samples<Functor>) != cudaSuccess)
        kernel = {};
    return kernel.ptxVersion >= 90;
}

} // namespace detail

/// A functor's light_kernel for the GPU that is current.
template <class Functor>
void launch_functor(const void* functor, const functor_arrays& arrays, stream_handle stream)
{
    using loop = detail::gpu_loop<Functor>;
    const unsigned blocks = (arrays.count + loop::tile - 1) / loop::tile;
    dim3 block(loop::threads);
    while (block.y < arrays.rows.count && block.x > 1 && arrays.count < loop::tile &&
           arrays.count <= 4 * block.x) // short rows share a block
        block = dim3(block.x / 2, block.y * 2);
    const unsigned groups = (arrays.rows.count + block.y - 1) / block.y;
    int gpu = 0;
    cudaGetDevice(&gpu);
    require_room_to_load(detail::map_samples<Functor>, gpu);
    cudaLaunchAttribute early{cudaLaunchAttributeProgrammaticStreamSerialization};
    early.val.programmaticStreamSerializationAllowed = 1;
    const cudaLaunchConfig_t shape{
        {blocks, groups}, block,  0,
        stream,           &early, detail::may_launch_early<Functor>(gpu) ? 1U : 0U};
    cudaLaunchKernelEx(&shape, detail::map_samples<Functor>,
                       *static_cast<const Functor*>(functor), arrays, loop::is_aligned(arrays));
    if (const cudaError_t status = cudaGetLastError(); status != cudaSuccess)
        throw std::runtime_error(std::string("launching a kernel: ") +
                                 cudaGetErrorString(status));
}

} // namespace gr::cudsp::dsp
