// SPDX-License-Identifier: GPL-3.0-or-later
#include "dsp/spectral/fft/cufft_files.h"

#include <cstdlib>

namespace gr::cudsp::dsp
{
namespace
{

std::vector<std::string> cufft_folders;

} // namespace

void set_cufft_folders(const std::vector<std::string>& folders) { cufft_folders = folders; }

std::vector<std::string> cufft_files(int cuda_version)
{
    if (const char* chosen = std::getenv("CUDSP_CUFFT"))
        return {chosen};
    // The cuFFT of CUDA 12 serves a build with CUDA 13, and the reverse: it has a runtime of
    // its own, and shares only the driver's streams and memory with us.
    std::vector<std::string> files;
    for (const int cuda : {cuda_version, cuda_version == 12 ? 13 : 12}) {
        const std::string name = "libcufft.so." + std::to_string(cuda - 1);
        for (const std::string& folder : cufft_folders)
            files.emplace_back(folder).append("/").append(name);
        files.push_back(name);
    }
    return files;
}

} // namespace gr::cudsp::dsp
