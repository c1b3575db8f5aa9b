// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "dsp/frame/common/border.h"
#include "dsp/frame/common/frame_kernel.h"

namespace gr::cudsp::dsp
{

/// A centred mean along an axis, less the part that all outputs have in common. What remains is
/// a window at most twice as long as the axis, whatever the radius:
///
///     y[i] = scale * (x[i + first] + ... + x[i + first + length - 1])
///            + total_weight * (x[0] + ... + x[size - 1]) + edge_weight * (x[0] + x[size - 1])
struct axis_mean {
    bordered_axis axis;
    int first, length;
    float scale, total_weight, edge_weight;
};

/// Along each row of samples that have `parts` floats. A frame is one row.
std::unique_ptr<frame_kernel> make_cpu_row_mean(const axis_mean& x, int parts);
std::unique_ptr<frame_kernel> make_cuda_row_mean(const axis_mean& x, int parts,
                                                 const device& where);

std::unique_ptr<frame_kernel> make_cpu_box(const axis_mean& y, const axis_mean& x);
std::unique_ptr<frame_kernel> make_cuda_box(const axis_mean& y, const axis_mean& x,
                                            std::int64_t radius, const device& where);

/// Null for frames and windows that do not suit it.
std::unique_ptr<frame_kernel> make_cuda_one_pass_box(const axis_mean& y, const axis_mean& x,
                                                     const device& where);

} // namespace gr::cudsp::dsp
