// SPDX-License-Identifier: GPL-3.0-or-later
#include <gr-cudsp/device_block.h>
#include <gr-cudsp/device_choice.h>

#include <gnuradio/logger.h>

#include <mutex>
#include <set>

namespace gr::cudsp
{

namespace
{

void tell_of_cpu(const std::string& cause)
{
    static std::mutex mutex;
    static std::set<std::string> told;
    const std::lock_guard lock(mutex);
    if (told.insert(cause).second)
        gr::logger("cudsp").info("running on the CPU: {:s}", cause);
}

} // namespace

std::vector<std::string> devices()
{
    std::vector<std::string> names;
    for (const dsp::device& usable : dsp::device::usable())
        names.push_back(usable.name());
    return names;
}

dsp::device choose_device(const std::string& name)
{
    dsp::device chosen(name);
    if (chosen.is_fallback())
        tell_of_cpu(dsp::device::why_no_gpu());
    return chosen;
}

dsp::device choose_gpu(const std::string& name, const std::string& block_name)
{
    dsp::device chosen(name);
    if (!chosen.is_gpu())
        throw std::runtime_error(
            block_name + " has no CPU code, and " +
            (chosen.is_fallback() ? dsp::device::why_no_gpu() : "its device is the CPU"));
    return chosen;
}

dsp::device settle_for_cpu(const dsp::unsuitable_device& cause)
{
    tell_of_cpu(cause.what());
    return dsp::device::cpu();
}

} // namespace gr::cudsp
