// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/divisor.h"
#include "device/launch.cuh"
#include "dsp/gather/element_map.h"
#include "dsp/gather/gather.h"

namespace gr::cudsp::dsp
{
namespace
{
namespace mapping
{

constexpr unsigned threads = element_map::widest_strip, batch = 8;

struct tiles {
    port_addresses inputs, outputs;
    const element_map::column* columns;
    const element_map::strip* strips;
    divisor nstrips, element_words;
    unsigned tile_items;
    std::size_t items;
};

/// A block fills one strip of a tile of items. A thread keeps to one word of the strip, so it
/// looks up its source once. A narrow strip is filled for several items at a time.
template <class Word>
__global__ void __launch_bounds__(threads) map_words(const __grid_constant__ tiles job)
{
    const element_map::strip strip = job.strips[job.nstrips.remainder(blockIdx.x)];
    const std::size_t first = std::size_t{job.nstrips.quotient(blockIdx.x)} * job.tile_items;
    const unsigned items = min(job.items - first, std::size_t{job.tile_items});
    const unsigned step = threads / strip.words, own = threadIdx.x / strip.words;
    if (own >= step)
        return;
    const unsigned word = strip.first_word + threadIdx.x % strip.words;
    const element_map::column source =
        job.columns[strip.first_column + job.element_words.quotient(word)];
    const Word* from = job.inputs.of<const Word>(source.port) + first * source.item_words +
                       source.first_word + job.element_words.remainder(word);
    Word* to = job.outputs.of<Word>(strip.port) + first * strip.item_words + word;
    for (unsigned item = own; item < items; item += batch * step) {
        Word moved[batch];
#pragma unroll
        for (unsigned k = 0; k < batch; k++)
            if (item + k * step < items)
                moved[k] = from[std::size_t{item + k * step} * source.item_words];
#pragma unroll
        for (unsigned k = 0; k < batch; k++)
            if (item + k * step < items)
                to[std::size_t{item + k * step} * strip.item_words] = moved[k];
    }
}

} // namespace mapping
} // namespace

void element_map::process_on_gpu(const call& piece, const queue& on)
{
    const std::size_t at_once = ceil_div(std::size_t{widest_strip}, //
                                         d_widest_output / d_word_bytes);
    const mapping::tiles job{d_inputs.send(piece.inputs, piece.ninputs, on),
                             d_outputs.send(piece.outputs, piece.noutputs, on),
                             d_columns.data(),
                             d_strips.data(),
                             divisor(d_strips.size()),
                             divisor(d_element_bytes / d_word_bytes),
                             unsigned(2 * mapping::batch * at_once),
                             piece.noutput_items};
    const auto blocks = unsigned(d_strips.size() * ceil_div(job.items, job.tile_items));
    with_word(d_word_bytes, [&](auto word) {
        launch(mapping::map_words<decltype(word)>, {blocks, mapping::threads}, on, job);
    });
}

} // namespace gr::cudsp::dsp
