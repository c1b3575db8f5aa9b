// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <cuda.h>

namespace gr::cudsp::dsp
{

/// Driver calls, looked up at run time so that the library loads without a driver.
struct cuda_driver {
    decltype(&cuGetErrorString) error_string;
    decltype(&cuDeviceGetAttribute) attribute;
    decltype(&cuCtxGetCurrent) current_context;
    decltype(&cuCtxSetCurrent) set_context;
    decltype(&cuMemGetAllocationGranularity) granularity;
    decltype(&cuMemCreate) create;
    decltype(&cuMemRelease) release;
    decltype(&cuMemAddressReserve) reserve;
    decltype(&cuMemAddressFree) unreserve;
    decltype(&cuMemMap) map;
    decltype(&cuMemUnmap) unmap;
    decltype(&cuMemSetAccess) set_access;
};

const cuda_driver& driver();

void check_driver(CUresult status, int gpu, const char* doing);

int attribute(int gpu, CUdevice_attribute which);
int compute_capability(int gpu); ///< 90 for sm_90

} // namespace gr::cudsp::dsp
