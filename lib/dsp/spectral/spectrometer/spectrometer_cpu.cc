// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/vectorised.h"
#include "dsp/spectral/spectrometer/kernels.h"

namespace gr::cudsp::dsp
{
namespace
{

/// \param before null for a group's first frame
void add_powers(const power_groups groups, const cf32* bins, const double* before)
{
    double* totals = groups.carry_out;
    for (std::size_t k = 0; k < groups.size; k++) {
        const double power = bins[k].re * bins[k].re + bins[k].im * bins[k].im;
        totals[k] = before ? groups.join(before[k], power) : power;
    }
}

void write_levels(const power_groups groups, std::size_t group)
{
    const double scale = groups.scale(group);
    const auto write = [&](float* levels, const double* totals, std::size_t count) {
        for (std::size_t k = 0; k < count; k++)
            levels[k] = groups.level(float(scale * totals[k]));
    };
    float* row = groups.output + group * groups.size;
    const std::size_t positive = groups.size - groups.rotation;
    write(row + groups.rotation, groups.carry_out, positive);
    write(row, groups.carry_out + positive, groups.rotation);
}

template <class Sample>
void add_frames(fft_plan& plan, const windowed_frames<Sample>& frames,
                const power_groups& groups, const queue& on)
{
    const flush_denormals fast;
    cf32* staged = plan.workspace(groups.frames);
    vectorised([&] { frames.copy(staged, 0, groups.frames); });
    const cf32* bins = plan.run(staged, groups.frames, on);
    vectorised([&] {
        const double* before = groups.carried ? groups.carry_in : nullptr;
        for (std::size_t frame = 0, group = 0; frame < groups.frames; frame++) {
            add_powers(groups, bins + frame * groups.size, before);
            before = frame + 1 < groups.end(group) ? groups.carry_out : nullptr;
            if (!before)
                write_levels(groups, group++);
        }
    });
}

} // namespace

template <class Sample>
void spectrometer_cpu(fft_plan& plan, const windowed_frames<Sample>& frames,
                      const power_groups& groups, scratch&, const queue& on)
{
    for (std::size_t stream = 0; stream < groups.streams; stream++)
        add_frames(plan, frames.of_stream(stream), groups.of_stream(stream), on);
}

CUDSP_INSTANTIATE_SPECTROMETER(spectrometer_cpu, float)
CUDSP_INSTANTIATE_SPECTROMETER(spectrometer_cpu, cf32)
CUDSP_INSTANTIATE_SPECTROMETER(spectrometer_cpu, sc16)

} // namespace gr::cudsp::dsp
