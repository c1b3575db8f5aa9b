// SPDX-License-Identifier: GPL-3.0-or-later
#include "dsp/scan/columns.cuh"
#include "dsp/scan/tiles.cuh"

namespace gr::cudsp::dsp
{

template <class Rule>
void scan_cuda(const scan_job<Rule>& job, scratch* levels, const queue& on)
{
    if (job.vlen == 1)
        return tile_scan::enqueue<false>(job, levels, on);
    if constexpr (std::is_same_v<Rule, averaging<typename Rule::input>>) {
        // With shorter vectors, the threads of a column scan would each write part of a sector.
        if (job.vlen * sizeof(*job.output) >= 16)
            return column_scan::enqueue(job, levels, on);
        for (std::size_t k = 0; k < job.vlen; k++)
            tile_scan::enqueue<true, Rule>(
                {job.rule, job.input + k, job.output + k, job.states + k, job.items, job.vlen},
                levels, on);
    } else {
        throw std::logic_error("only averages are scanned in vectors");
    }
}

#define INSTANTIATE(...)                                                                       \
    template void scan_cuda(const scan_job<__VA_ARGS__>&, scratch*, const queue&);
CUDSP_FOR_SCAN_RULES(INSTANTIATE)
#undef INSTANTIATE

} // namespace gr::cudsp::dsp
