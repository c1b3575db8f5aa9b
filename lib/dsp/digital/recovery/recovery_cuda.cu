// SPDX-License-Identifier: GPL-3.0-or-later
#include "dsp/digital/common/tasks.cuh"
#include "dsp/digital/recovery/carrier_tasks.h"
#include "dsp/digital/recovery/timing_tasks.h"

namespace gr::cudsp::dsp
{

CUDSP_TASK_ON_GPU(find_frequency)
CUDSP_TASK_ON_GPU(sum_group)
CUDSP_TASK_ON_GPU(estimate_knot)
CUDSP_TASK_ON_GPU(unwrap_knot)
CUDSP_TASK_ON_GPU(sum_carrier_cell<2>)
CUDSP_TASK_ON_GPU(sum_carrier_cell<4>)
CUDSP_TASK_ON_GPU(sum_carrier_cell<8>)
CUDSP_TASK_ON_GPU(remove_carrier)
CUDSP_TASK_ON_GPU(sum_clock_cell)
CUDSP_TASK_ON_GPU(interpolate_symbols)

} // namespace gr::cudsp::dsp
