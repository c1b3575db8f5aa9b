// SPDX-License-Identifier: GPL-3.0-or-later
#include "dsp/gather/row_copy.h"

#include "device/runtime.h"

#include <cstring>

namespace gr::cudsp::dsp
{
namespace
{

void copy_rows_cpu(const row_copy& job, const queue&)
{
    for (std::size_t row = 0; row < job.rows; row++)
        std::memcpy(static_cast<char*>(job.to) + row * job.to_pitch,
                    static_cast<const char*>(job.from) + row * job.from_pitch, job.run);
}

} // namespace

void row_copy::enqueue(const queue& on) const
{
    if (!run || !rows)
        return;
    if (rows == 1)
        return runtime_of(on.where).copy(to, from, run, on.stream);
    CUDSP_KERNEL(on.where, copy_rows)(*this, on);
}

} // namespace gr::cudsp::dsp
