// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <gr-cudsp/dsp/call.h>
#include <gr-cudsp/dsp/complex.h>

#include "dsp/port_table.h"

namespace gr::cudsp::dsp
{

/// A matrix whose columns are input ports and whose rows are output ports. T is float or cf32.
template <class T>
class CUDSP_API port_matrix
{
public:
    /// \param weights row after row
    port_matrix(const device& where, const std::vector<T>& weights, std::size_t rows);

    void process(const call& piece, const queue& on);

    /// A GPU thread makes so many rows from one reading of the inputs.
    static std::size_t group_for(std::size_t rows) { return rows <= 2 ? 2 : rows <= 4 ? 4 : 8; }

private:
    void process_on_cpu(const call& piece);
    void process_on_gpu(const call& piece, const queue& on);

    array<T> d_weights; ///< on a GPU in groups of rows, each of which lies column after column
    port_table d_inputs, d_outputs;
    scratch d_turned;
};

} // namespace gr::cudsp::dsp
