// SPDX-License-Identifier: GPL-3.0-or-later
#include "dsp/scan/columns.cuh"
#include "dsp/scan/tiles.cuh"

namespace gr::cudsp::dsp
{

template <class Rule>
void scan_cuda(const scan_job<Rule>& job, scratch* levels, const queue& on)
{
    if (job.vlen == 1)
        tile_scan::enqueue(job, levels, on);
    else
        column_scan::enqueue(job, levels, on);
}

#define INSTANTIATE(Rule)                                                                      \
    template void scan_cuda(const scan_job<Rule>&, scratch*, const queue&);
CUDSP_FOR_SCAN_RULES(INSTANTIATE)
#undef INSTANTIATE

} // namespace gr::cudsp::dsp
