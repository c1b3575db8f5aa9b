// SPDX-License-Identifier: GPL-3.0-or-later
#include "dsp/matrix/port_matrix.h"

#include "core/vectorised.h"
#include "dsp/frame/common/weighted_sum.h"

namespace gr::cudsp::dsp
{

template <class T>
port_matrix<T>::port_matrix(const device& where, const std::vector<T>& weights,
                            std::size_t rows)
{
    const std::size_t columns = weights.size() / rows;
    const std::size_t group = where.is_gpu() ? group_for(rows) : 1;
    std::vector<T> grouped(round_up(rows, group) * columns);
    for (std::size_t row = 0; row < rows; row++)
        for (std::size_t column = 0; column < columns; column++)
            grouped[(row / group * columns + column) * group + row % group] =
                weights[row * columns + column];
    d_weights = {where, grouped};
}

template <class T>
void port_matrix<T>::process(const call& piece, const queue& on)
{
    if (!on.where.is_gpu())
        return process_on_cpu(piece);
    if constexpr (CUDSP_HAVE_CUDA)
        if (piece.noutput_items)
            process_on_gpu(piece, on);
}

// (a + jb) x = a x + b (jx), so a complex product is a real one with twice the inputs.
template <class T>
void port_matrix<T>::process_on_cpu(const call& piece)
{
    constexpr std::size_t parts = parts_of<T>, cached_floats = 4096, line = 16;
    const std::size_t terms = parts * piece.ninputs, floats = parts * piece.noutput_items;
    const std::size_t tile = std::max(4 * line, round_down(cached_floats / terms, 4 * line));
    float* turned = d_turned.reserve<float>(device::cpu(), (parts - 1) * piece.ninputs * tile);
    const auto* weights = reinterpret_cast<const float*>(d_weights.data());
    std::vector<weighted_row<float>> sum(terms);
    vectorised([&] {
        for (std::size_t first = 0; first < floats; first += tile) {
            const std::size_t width = std::min(tile, floats - first);
            for (std::size_t port = 0; port < piece.ninputs; port++) {
                const float* x = sum[parts * port].row = piece.in<float>(port) + first;
                if constexpr (parts == 2) {
                    float* jx = turned + port * tile;
                    for (std::size_t i = 0; i < width; i += 2)
                        jx[i] = -x[i + 1], jx[i + 1] = x[i];
                    sum[2 * port + 1].row = jx;
                }
            }
            for (std::size_t port = 0; port < piece.noutputs; port++) {
                for (std::size_t term = 0; term < terms; term++)
                    sum[term].weight = weights[port * terms + term];
                weighted_sum(piece.out<float>(port) + first, width, sum.data(), terms);
            }
        }
    });
}

template class port_matrix<float>;
template class port_matrix<cf32>;

} // namespace gr::cudsp::dsp
