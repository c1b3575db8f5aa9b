// SPDX-License-Identifier: GPL-3.0-or-later
#include "dsp/channel/antennas/ray_gains.h"

#include <gr-cudsp/dsp/limits.h>

#include <algorithm>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "dsp/channel/antennas/ray_gains_cpu.cc"
#include <hwy/foreach_target.h>

#include "dsp/channel/noise/gaussian-inl.h"

#include <hwy/contrib/math/math-inl.h>

HWY_BEFORE_NAMESPACE();
namespace gr::cudsp::dsp::HWY_NAMESPACE
{
namespace
{

HWY_INLINE float_vector all(double value) { return hn::Set(floats, float(value)); }

/// A port's response to a vector of rays: to each polarisation, and its phase.
struct port_response {
    float_vector down, around;
    complex_vector steering;
};

/// antenna_array::response() with a ray in each lane.
class array_side
{
public:
    explicit array_side(const antenna_array& antennas)
        : d_antennas(antennas), d_axes(antennas.axes()),
          d_is_sector(antennas.pattern() != "isotropic")
    {
        for (int port = 0; port < antennas.size(); port++)
            d_slants[port] = std::polar(1.0f, float(antennas.slants_deg()[port] * M_PI / 180));
    }

    void respond(float_vector zenith_deg, float_vector azimuth_deg, port_response* ports) const
    {
        const complex_vector zenith = phasor(zenith_deg * all(1 / 360.0)),
                             azimuth = phasor(azimuth_deg * all(1 / 360.0));
        const auto level = [&](const vector_3d& axis) {
            return azimuth.re * all(axis[0]) + azimuth.im * all(axis[1]);
        };
        const auto along = [&](const vector_3d& axis) {
            return zenith.im * level(axis) + zenith.re * all(axis[2]);
        };
        const float_vector x = along(d_axes[0]), y = along(d_axes[1]), z = along(d_axes[2]);

        // The array's vertical, seen across the wave. The least term decides it at the poles.
        const vector_3d& up = d_axes[2];
        const float_vector cosine = zenith.im * all(up[2]) - zenith.re * level(up) + all(1e-12),
                           sine = azimuth.im * all(up[0]) - azimuth.re * all(up[1]);
        float_vector size = all(1) / hn::Sqrt(cosine * cosine + sine * sine + all(1e-30));
        if (d_is_sector)
            size = size * sector_amplitude(x, y, z);

        const std::vector<vector_3d>& positions = d_antennas.positions();
        for (std::size_t port = 0; port < positions.size(); port++) {
            const auto same =
                std::size_t(std::find(positions.begin(), positions.end(), positions[port]) -
                            positions.begin());
            const auto [right, ahead, above] = positions[port];
            const complex_vector field = complex_vector{size * cosine, size * sine} *
                                         broadcast(to_native(d_slants[port]));
            ports[port] = {field.re, field.im,
                           same < port ? ports[same].steering
                           : positions[port] == vector_3d{}
                               ? complex_vector{all(1), all(0)}
                               : phasor(x * all(right) + y * all(ahead) + z * all(above))};
        }
    }

private:
    /// TR 38.901, table 7.3-1, for a direction in the array's own axes.
    static float_vector sector_amplitude(float_vector x, float_vector y, float_vector z)
    {
        const auto arc = [](float_vector cosine) {
            return hn::Acos(floats, hn::Min(hn::Max(cosine, all(-1)), all(1)));
        };
        const float_vector rise = arc(z) - all(M_PI / 2),
                           turn = arc(x / hn::Sqrt(x * x + y * y + all(1e-30)));
        constexpr double width = 65 * M_PI / 180;
        const float_vector loss_db = (rise * rise + turn * turn) * all(12 / width / width);
        return hn::Exp(floats, (all(8) - hn::Min(loss_db, all(30))) * all(M_LN10 / 20));
    }

    const antenna_array& d_antennas;
    std::array<vector_3d, 3> d_axes;
    bool d_is_sector;
    std::array<std::complex<float>, limits::antennas> d_slants;
};

void apply_arrays(const ray_columns& rays, const antenna_array& tx_array,
                  const antenna_array& rx_array, bool is_reversed, std::complex<float>* gains,
                  std::size_t pitch)
{
    const antenna_array &site = is_reversed ? rx_array : tx_array,
                        &terminal = is_reversed ? tx_array : rx_array;
    const array_side departure(site), arrival(terminal);
    const int site_step = is_reversed ? 1 : terminal.size(),
              terminal_step = is_reversed ? site.size() : 1;
    port_response sent[limits::antennas], heard[limits::antennas];
    for (int first = 0; first < rays.count; first += lanes) {
        const auto load = [&](const ray_columns::column& from) {
            return hn::LoadU(floats, &from[first]);
        };
        const auto angle = [&](int i) {
            return load(rays.angles[i]) + all(rays.common_angles[i]);
        };
        departure.respond(angle(2), angle(0), sent);
        arrival.respond(angle(3), angle(1), heard);
        const float_vector size = load(rays.amplitudes),
                           crossed =
                               size * hn::Exp(floats, load(rays.xpr_db) * all(-M_LN10 / 20));
        complex_vector matrix[4];
        for (int i = 0; i < 4; i++)
            matrix[i] = (i == 0 || i == 3 ? size : crossed) * phasor(load(rays.phases[i]));

        const int used = std::min<int>(lanes, rays.count - first);
        for (int s = 0; s < site.size(); s++) {
            const auto row = [&](int i) {
                return sent[s].steering *
                       (sent[s].down * matrix[i] + sent[s].around * matrix[i + 1]);
            };
            const complex_vector down = row(0), around = row(2);
            for (int u = 0; u < terminal.size(); u++) {
                const complex_vector gain =
                    heard[u].steering * (heard[u].down * down + heard[u].around * around);
                HWY_ALIGN float values[2 * lanes];
                hn::StoreInterleaved2(gain.re, gain.im, floats, values);
                std::complex<float>* to =
                    gains + first * pitch + s * site_step + u * terminal_step;
                for (int lane = 0; lane < used; lane++, to += pitch)
                    *to = {values[2 * lane], values[2 * lane + 1]};
            }
        }
    }
}

} // namespace
} // namespace gr::cudsp::dsp::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace gr::cudsp::dsp
{

HWY_EXPORT(apply_arrays);

void apply_arrays(const ray_columns& rays, const antenna_array& tx_array,
                  const antenna_array& rx_array, bool is_reversed, std::complex<float>* gains,
                  std::size_t pitch)
{
    HWY_DYNAMIC_DISPATCH(apply_arrays)(rays, tx_array, rx_array, is_reversed, gains, pitch);
}

} // namespace gr::cudsp::dsp
#endif
