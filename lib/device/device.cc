// SPDX-License-Identifier: GPL-3.0-or-later
#include "device/runtime.h"

#include <charconv>
#include <cstdlib>

namespace gr::cudsp::dsp
{
namespace
{

const gpu_survey& gpus()
{
    static const gpu_survey survey = [] {
        if constexpr (CUDSP_HAVE_CUDA)
            return survey_cuda();
        else
            return gpu_survey{{}, "gr-cudsp was built without the CUDA Toolkit"};
    }();
    return survey;
}

int first_gpu()
{
    for (std::size_t index = 0; index < gpus().slots.size(); index++)
        if (gpus().slots[index].runtime)
            return static_cast<int>(index);
    return -1;
}

/// The N of "cuda:N"; negative if the name has another form.
int numbered_gpu(const std::string& name)
{
    const std::string prefix = "cuda:";
    if (name.compare(0, prefix.size(), prefix) != 0)
        return -1;
    int index = -1;
    const char* end = name.data() + name.size();
    return std::from_chars(name.data() + prefix.size(), end, index).ptr == end ? index : -1;
}

std::string why_missing(std::size_t index)
{
    const auto& slots = gpus().slots;
    if (slots.empty())
        return gpus().problem;
    if (index >= slots.size())
        return "the last GPU is cuda:" + std::to_string(slots.size() - 1);
    return slots[index].problem;
}

} // namespace

device::device(const std::string& name)
{
    const char* preset = std::getenv("CUDSP_DEVICE");
    const bool use_preset = name == "auto" && preset && *preset;
    const std::string wanted = use_preset ? preset : name;
    const std::string origin = (use_preset ? "CUDSP_DEVICE" : "device") + (" is '" + wanted);

    if (wanted == "cpu")
        return;
    if (wanted == "auto") {
        d_index = first_gpu();
        d_fallback = !is_gpu();
        return;
    }
    d_index = wanted == "cuda" ? std::max(first_gpu(), 0) : numbered_gpu(wanted);
    if (d_index < 0)
        throw std::invalid_argument(origin + "'; it must be auto, cpu, cuda or cuda:N");
    if (const std::string cause = why_missing(d_index); !cause.empty())
        throw std::runtime_error(origin + "', but " + cause);
}

std::vector<device> device::usable()
{
    std::vector<device> found{cpu()};
    for (std::size_t index = 0; index < gpus().slots.size(); index++)
        if (gpus().slots[index].runtime)
            found.push_back(device(static_cast<int>(index)));
    return found;
}

std::string device::why_no_gpu() { return first_gpu() < 0 ? why_missing(0) : ""; }

std::string device::name() const
{
    return is_gpu() ? "cuda:" + std::to_string(d_index) : "cpu";
}

std::string device::model() const { return runtime_of(*this).model(); }

gpu_runtime& gpu_runtime_of(const device& gpu) { return *gpus().slots.at(gpu.index()).runtime; }

runtime& runtime_of(const device& where)
{
    return where.is_gpu() ? gpu_runtime_of(where) : cpu_runtime();
}

} // namespace gr::cudsp::dsp
