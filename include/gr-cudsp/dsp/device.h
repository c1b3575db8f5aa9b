// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <string>
#include <vector>

struct CUstream_st;

namespace gr::cudsp::dsp
{

/// A cudaStream_t, named without CUDA's headers. The CPU ignores it.
using stream_handle = CUstream_st*;

/// Where an operation runs and keeps its state: the CPU or one GPU.
class device
{
public:
    /**
     * \param name "cpu", "cuda", "cuda:N", or "auto": the value of CUDSP_DEVICE if that is
     *             set, else the first GPU, else the CPU.
     * \throws std::invalid_argument for any other name
     * \throws std::runtime_error, with the cause, if a GPU asked for by name is missing
     */
    explicit device(const std::string& name = "auto");

    static device cpu() { return device(-1); }

    /// The CPU, then every GPU that this build can run on.
    static std::vector<device> usable();

    /// Why usable() holds no GPU; empty if it holds one.
    static std::string why_no_gpu();

    bool is_gpu() const { return d_index >= 0; }

    /// The CUDA device number; -1 for the CPU.
    int index() const { return d_index; }

    /// "cpu" or "cuda:N".
    std::string name() const;

    /// The maker's name for the card or processor.
    std::string model() const;

    /// True if "auto" found no GPU and settled for the CPU.
    bool is_fallback() const { return d_fallback; }

    bool operator==(const device& other) const { return d_index == other.d_index; }
    bool operator!=(const device& other) const { return d_index != other.d_index; }

private:
    explicit device(int index) : d_index(index) {}

    int d_index = -1;
    bool d_fallback = false;
};

} // namespace gr::cudsp::dsp
