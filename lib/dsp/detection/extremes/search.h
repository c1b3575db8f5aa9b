// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/divisor.h"
#include "dsp/detection/extremes/candidates.h"
#include "dsp/port_table.h"

#include <variant>

namespace gr::cudsp::dsp
{

/// Where the winner of each row goes. What is null is not wanted.
template <class T>
struct winners {
    ranking<T> order;
    divisor ninputs;
    T* samples = nullptr;
    void *elements = nullptr, *ports = nullptr;
    bool are_wide = false; ///< those two are integers of 32 bits, and not of 16

    /// Ties go to the first element, and then to the first port.
    CUDSP_HOST_DEVICE std::uint32_t place_of(std::uint32_t element, std::uint32_t port) const
    {
        return element * ninputs.value + port;
    }

    CUDSP_HOST_DEVICE void store(std::size_t row, candidate best) const
    {
        if (samples)
            samples[row] = order.sample_of(key_in(best));
        if (elements)
            store_index(elements, row, ninputs.quotient(place_in(best)));
        if (ports)
            store_index(ports, row, ninputs.remainder(place_in(best)));
    }

private:
    CUDSP_HOST_DEVICE void store_index(void* to, std::size_t row, std::uint32_t index) const
    {
        if (are_wide)
            static_cast<std::uint32_t*>(to)[row] = index;
        else
            static_cast<std::uint16_t*>(to)[row] = index;
    }
};

/// Finds the extreme of each row, over `vlen` samples of every input.
template <class T>
struct search_job {
    const void* const* inputs;
    std::size_t rows, vlen;
    winners<T> to;
};

struct search_memory {
    port_table inputs;
    scratch candidates[2];
};

/// T is float, std::int32_t or std::int16_t.
template <class T>
CUDSP_API void run_search(const search_job<T>& job, search_memory& memory, const queue& on);

/// On the CPU, for rows that fill a vector.
constexpr std::size_t least_long_row_bytes = 16;
using any_search_job =
    std::variant<search_job<float>, search_job<std::int32_t>, search_job<std::int16_t>>;
void search_long_rows(const any_search_job& job);

template <class T>
void search_cuda(const search_job<T>& job, search_memory& memory, const queue& on);

} // namespace gr::cudsp::dsp
