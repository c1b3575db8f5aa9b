// SPDX-License-Identifier: GPL-3.0-or-later
#include "dsp/scan/columns.cuh"
#include "dsp/scan/rows.cuh"
#include "dsp/scan/tiles.cuh"

namespace gr::cudsp::dsp
{

template <class Rule>
void scan_cuda(const scan_job<Rule>& job, scratch* levels, const queue& on)
{
    if (!job.is_in_vectors())
        return row_scan::enqueue(job, levels, on);
    // With short vectors, the threads of a column scan would each write part of a sector.
    if constexpr (std::is_same_v<Rule, averaging<typename Rule::input>>)
        if (job.streams * sizeof(*job.output) < 16)
            return tile_scan::enqueue<true>(job, levels, on);
    column_scan::enqueue(job, levels, on);
}

#define INSTANTIATE(...)                                                                       \
    template void scan_cuda(const scan_job<__VA_ARGS__>&, scratch*, const queue&);
CUDSP_FOR_SCAN_RULES(INSTANTIATE)
#undef INSTANTIATE

} // namespace gr::cudsp::dsp
