// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <gr-cudsp/api.h>

#include <string>
#include <vector>

namespace gr::cudsp::dsp
{

/// Names the folders that are searched for cuFFT before the system's. Call it once, before
/// any operation is made.
CUDSP_API void set_cufft_folders(const std::vector<std::string>& folders);

/// What to give dlopen() for cuFFT, best first, in a build with that major version of CUDA.
CUDSP_API std::vector<std::string> cufft_files(int cuda_version);

} // namespace gr::cudsp::dsp
