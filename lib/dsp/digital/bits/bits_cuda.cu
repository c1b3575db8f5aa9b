// SPDX-License-Identifier: GPL-3.0-or-later
#include "dsp/digital/bits/bit_tasks.h"
#include "dsp/digital/bits/decision_tasks.h"
#include "dsp/digital/common/tasks.cuh"

namespace gr::cudsp::dsp
{

CUDSP_TASK_ON_GPU(slice_bit)
CUDSP_TASK_ON_GPU(pack_byte)
CUDSP_TASK_ON_GPU(unpack_byte)
CUDSP_TASK_ON_GPU(decode_step)
CUDSP_TASK_ON_GPU(sum_steps)
CUDSP_TASK_ON_GPU(encode_steps)
CUDSP_TASK_ON_GPU(decide_hard)
CUDSP_TASK_ON_GPU(decide_linearly<1>)
CUDSP_TASK_ON_GPU(decide_linearly<2>)
CUDSP_TASK_ON_GPU(decide_soft<2>)
CUDSP_TASK_ON_GPU(decide_soft<3>)
CUDSP_TASK_ON_GPU(decide_soft<4>)
CUDSP_TASK_ON_GPU(decide_soft<5>)
CUDSP_TASK_ON_GPU(decide_soft<6>)
CUDSP_TASK_ON_GPU(decide_soft<7>)
CUDSP_TASK_ON_GPU(decide_soft<8>)

} // namespace gr::cudsp::dsp
