// SPDX-License-Identifier: GPL-3.0-or-later
#include <gr-cudsp/dsp/limits.h>

#include "core/arguments.h"
#include "dsp/channel/link/link_description.h"
#include "dsp/channel/link/profiles.h"

#include <algorithm>
#include <stdexcept>

namespace gr::cudsp::dsp
{
namespace
{

/// If a path has a line of sight, it is the first one given.
link_description fading_link(const std::string& origin, std::vector<path_description> paths,
                             bool has_line_of_sight, const fading_options& options)
{
    link_description link =
        describe_link(origin, link_kind::paths, options, options.doppler_hz);
    const auto is_earlier = [](const auto& a, const auto& b) { return a.delay < b.delay; };
    for (const path_description& path : paths)
        link.direct_path += is_earlier(path, paths[0]);
    std::stable_sort(paths.begin(), paths.end(), is_earlier);
    link.paths = std::move(paths);
    link.has_line_of_sight = has_line_of_sight;
    link.mixing = mixing_for(options);
    return link;
}

std::vector<path_description> with_unit_power(std::vector<path_description> paths)
{
    double total = 0;
    for (const path_description& path : paths)
        total += path.rayleigh + path.steady;
    for (path_description& path : paths)
        path = {path.delay, path.rayleigh / total, path.steady / total};
    return paths;
}

void make_rician(path_description& path, double k_factor)
{
    path.rayleigh /= k_factor + 1;
    path.steady = k_factor * path.rayleigh;
}

double seconds_per_unit(const delay_profile& profile, const std::optional<double>& delay_spread)
{
    if (profile.is_normalised && !delay_spread)
        throw std::invalid_argument(profile.name + " needs a delay_spread, in seconds");
    if (!profile.is_normalised && delay_spread)
        reject("delay_spread", to_text(*delay_spread),
               "left out, as " + profile.name + " has its own");
    return delay_spread ? check_not_negative("delay_spread", *delay_spread) : 1e-9;
}

/// TR 38.901, 7.7.6. Only a normalised profile's delays are scaled.
void set_overall_k(std::vector<path_description>& paths, const delay_profile& profile,
                   double k_overall_db, double unit)
{
    if (!profile.line_of_sight_db)
        reject("k_overall_db", to_text(k_overall_db),
               "left out, as " + profile.name + " has no line of sight");
    paths[0].steady = 0;
    paths = with_unit_power(paths);
    paths[0].steady = from_db("k_overall_db", k_overall_db);
    paths = with_unit_power(paths);
    double mean = 0, square = 0;
    for (std::size_t i = 0; i < paths.size(); i++)
        mean += (paths[i].rayleigh + paths[i].steady) * profile.delays[i];
    for (std::size_t i = 0; i < paths.size(); i++)
        square += (paths[i].rayleigh + paths[i].steady) * std::pow(profile.delays[i] - mean, 2);
    for (std::size_t i = 0; i < paths.size() && profile.is_normalised; i++)
        paths[i].delay = unit * profile.delays[i] / std::sqrt(square);
}

} // namespace

double from_db(const std::string& name, double decibels)
{
    return std::pow(10.0, check_range(name, decibels, -widest_db, widest_db) / 10);
}

double check_not_negative(const std::string& name, double value)
{
    if (check_finite(name, value) < 0)
        reject(name, to_text(value), "0 or more");
    return value;
}

link_description describe_link(const std::string& origin, link_kind kind,
                               const link_options& options, double doppler_hz)
{
    check_count("num_tx", options.num_tx, 1, limits::antennas);
    check_count("num_rx", options.num_rx, 1, limits::antennas);
    check_count("delay", options.delay, 0, limits::link_delay);
    check_gain_db(options.gain_db);
    link_description link{kind, options, check_not_negative("doppler_hz", doppler_hz)};
    link.origin = origin;
    return link;
}

channel_link::channel_link(link_description description)
    : d_description(std::make_shared<link_description>(std::move(description)))
{
}

int channel_link::num_tx() const { return static_cast<int>(d_description->options.num_tx); }
int channel_link::num_rx() const { return static_cast<int>(d_description->options.num_rx); }
std::int64_t channel_link::delay() const { return d_description->options.delay; }

std::string channel_link::summary() const
{
    const link_description& link = description();
    std::string text = link.origin + ", " + std::to_string(num_tx()) + " tx, " +
                       std::to_string(num_rx()) + " rx";
    const auto mention = [&](const std::string& before, double value, const char* after) {
        if (value != 0)
            text += ", " + before + to_text(value) + after;
    };
    const std::size_t taps = link.taps.size() / num_tx() / num_rx(), paths = link.paths.size();
    mention("", double(taps), taps == 1 ? " tap" : " taps");
    if (link.kind == link_kind::paths || link.kind == link_kind::train)
        mention("", double(paths), paths == 1 ? " path" : " paths");
    mention("", double(link.ray_count()), link.ray_count() == 1 ? " ray" : " rays");
    if (link.kind == link_kind::replay || link.site)
        text += ", greatest Doppler " + to_text(std::round(10 * link.doppler_hz) / 10) + " Hz";
    else
        mention("Doppler ", link.doppler_hz, " Hz");
    mention("delay ", double(delay()), "");
    mention("gain ", link.options.gain_db, " dB");
    if (link.seed)
        text += ", seed " + std::to_string(*link.seed);
    return link.is_reversed ? text + ", reversed" : text;
}

double check_k_factor(const std::string& name, double k_factor)
{
    return check_range(name, k_factor, 0, from_db(name, widest_db));
}

double check_gain_db(double gain_db)
{
    return check_range("gain_db", gain_db, -widest_db, widest_db);
}

void check_tap_count(std::int64_t values, const link_options& options)
{
    const std::int64_t pairs = options.num_tx * options.num_rx;
    if (values % pairs)
        reject("the length of taps", std::to_string(values),
               "a multiple of the " + std::to_string(pairs) + " antenna pairs");
    check_count("the number of taps", values / pairs, 1, limits::delay);
    check_count("the length of taps", values, 1, limits::channel_tap_values);
}

void check_link_taps(const std::vector<std::complex<float>>& taps, const link_options& options)
{
    check_tap_count(std::int64_t(taps.size()), options);
    check_values("taps", taps, limits::channel_tap_values);
}

channel_link fixed_link(const std::vector<std::complex<float>>& taps,
                        const link_options& options)
{
    link_description link = describe_link("fixed_link", link_kind::fixed, options);
    check_link_taps(taps, options);
    link.taps = taps;
    return channel_link(std::move(link));
}

channel_link tdl_link(const std::string& profile, const tdl_options& options)
{
    const auto [table, named_doppler] = find_profile(profile);
    fading_options chosen = options;
    if (named_doppler) {
        if (options.doppler_hz != 0 && options.doppler_hz != *named_doppler)
            reject("doppler_hz", to_text(options.doppler_hz),
                   to_text(*named_doppler) + " or left out, as the name " + profile +
                       " sets it");
        chosen.doppler_hz = *named_doppler;
    }

    const double unit = seconds_per_unit(table, options.delay_spread);
    std::vector<path_description> paths;
    for (std::size_t i = 0; i < table.delays.size(); i++)
        paths.push_back({table.delays[i] * unit, from_db("power_db", table.powers_db[i]), 0});
    if (table.line_of_sight_db)
        paths[0].steady = from_db("power_db", *table.line_of_sight_db);
    if (options.k_overall_db)
        set_overall_k(paths, table, *options.k_overall_db, unit);
    link_description link = fading_link("tdl_link " + table.name, with_unit_power(paths),
                                        table.line_of_sight_db.has_value(), chosen);
    link.seed = options.seed;
    link.delay_spread = options.delay_spread;
    if (table.starts_static && !is_uplink(options)) // the standard has it for terminals only
        link.line_of_sight_start = static_matrix(int(options.num_tx), int(options.num_rx));
    return channel_link(std::move(link));
}

channel_link custom_link(const std::vector<double>& delays,
                         const std::vector<double>& powers_db, const custom_options& options)
{
    check_values("delays", delays, limits::paths);
    check_length("powers_db", powers_db.size(), delays.size(), "as that of delays");

    std::vector<path_description> paths;
    for (std::size_t i = 0; i < delays.size(); i++) {
        const std::string index = "[" + std::to_string(i) + "]";
        const double power = from_db("powers_db" + index, powers_db[i]);
        paths.push_back({check_not_negative("delays" + index, delays[i]),
                         options.fading ? power : 0, options.fading ? 0 : power});
    }
    if (options.k_factor_db) {
        if (!options.fading)
            reject("k_factor_db", to_text(*options.k_factor_db), "left out when fading is off");
        make_rician(paths[0], from_db("k_factor_db", *options.k_factor_db));
    }
    link_description link = fading_link("custom_link", with_unit_power(paths),
                                        options.k_factor_db.has_value(), options);
    link.seed = options.seed;
    return channel_link(std::move(link));
}

link_description stock_fading_link(double doppler, std::optional<double> k_factor,
                                   const std::vector<float>& delays,
                                   const std::vector<float>& amplitudes)
{
    check_values("delays", delays, limits::paths);
    check_length("mags", amplitudes.size(), delays.size(), "as that of delays");
    std::vector<path_description> paths;
    for (std::size_t i = 0; i < delays.size(); i++) {
        const std::string index = "[" + std::to_string(i) + "]";
        const double largest = from_db("mags", widest_db / 2);
        const double amplitude = check_range("mags" + index, amplitudes[i], -largest, largest);
        paths.push_back({check_range("delays" + index, delays[i], 0, limits::delay),
                         amplitude * amplitude, 0});
    }
    if (k_factor)
        make_rician(paths[0], *k_factor);
    fading_options options;
    options.doppler_hz = doppler;
    return fading_link("fading_model", paths, k_factor.has_value(), options);
}

channel_link train_link(double ds_m, double dmin_m, double speed_kmh, double doppler_hz,
                        const link_options& options)
{
    check_count("num_tx", options.num_tx, 1, 1);
    link_description link = describe_link("train_link", link_kind::train, options, doppler_hz);
    link.track = {check_positive("ds_m", ds_m), check_not_negative("dmin_m", dmin_m),
                  check_positive("speed_kmh", speed_kmh) / 3.6};
    link.paths = {{0, 0, 1}};
    return channel_link(std::move(link));
}

} // namespace gr::cudsp::dsp
