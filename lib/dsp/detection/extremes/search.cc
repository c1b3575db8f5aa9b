// SPDX-License-Identifier: GPL-3.0-or-later
#include "dsp/detection/extremes/search.h"

#include "core/vectorised.h"

namespace gr::cudsp::dsp
{
namespace
{

/// The lanes of a vector take a row each.
template <class T>
void search_short_rows(const search_job<T> job)
{
    constexpr std::size_t tile = 128;
    std::int32_t keys[tile];
    std::uint32_t places[tile];
    for (std::size_t first = 0; first < job.rows; first += tile) {
        const std::size_t count = std::min(tile, job.rows - first);
        const auto column = [&](std::size_t element, std::size_t port) {
            return static_cast<const T*>(job.inputs[port]) + first * job.vlen + element;
        };
        const T* x = column(0, 0);
        for (std::size_t row = 0; row < count; row++) {
            keys[row] = job.to.order.first_key_of(x[row * job.vlen]);
            places[row] = 0;
        }
        for (std::uint32_t place = 1; place < job.to.place_of(job.vlen, 0); place++) {
            x = column(job.to.ninputs.quotient(place), job.to.ninputs.remainder(place));
            for (std::size_t row = 0; row < count; row++) {
                const std::int32_t key = job.to.order.key_of(x[row * job.vlen]);
                places[row] = key > keys[row] ? place : places[row];
                keys[row] = std::max(keys[row], key);
            }
        }
        for (std::size_t row = 0; row < count; row++)
            job.to.store(first + row, candidate_of(keys[row], places[row]));
    }
}

template <class T>
void search_cpu(const search_job<T>& job, search_memory&, const queue&)
{
    if (job.vlen * sizeof(T) >= least_long_row_bytes)
        return search_long_rows(job);
    vectorised([&] { search_short_rows(job); });
}

} // namespace

template <class T>
void run_search(const search_job<T>& job, search_memory& memory, const queue& on)
{
    if (job.rows)
        CUDSP_KERNEL(on.where, search, <T>)(job, memory, on);
}

template void run_search(const search_job<float>&, search_memory&, const queue&);
template void run_search(const search_job<std::int32_t>&, search_memory&, const queue&);
template void run_search(const search_job<std::int16_t>&, search_memory&, const queue&);

} // namespace gr::cudsp::dsp
