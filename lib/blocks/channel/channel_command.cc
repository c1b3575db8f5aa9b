// SPDX-License-Identifier: GPL-3.0-or-later
#include "blocks/channel/channel_command.h"

#include "blocks/base/messages.h"
#include "core/arguments.h"
#include "dsp/channel/link/link_description.h"

namespace gr::cudsp
{
namespace
{

using tap_list = std::vector<std::complex<float>>;
using shape = std::vector<std::size_t>;

/// The lengths along the first elements of vectors and tuples, as pmt.to_pmt() makes of lists.
shape shape_of(pmt::pmt_t value)
{
    shape lengths;
    while (is_row(value)) {
        if (lengths.size() == 3)
            dsp::reject("taps", "nested more than 3 deep", "taps[t][r][l]");
        lengths.push_back(pmt::length(value));
        if (!is_nested(value) || lengths.back() == 0)
            break;
        value = element_of(value, 0);
    }
    return lengths;
}

template <class T>
void append(tap_list& taps, const T* values, const std::size_t& count)
{
    for (std::size_t i = 0; i < count; i++)
        taps.emplace_back(std::real(values[i]), std::imag(values[i]));
}

void append_taps(tap_list& taps, const pmt::pmt_t& value, const shape& lengths,
                 std::size_t depth)
{
    const bool fits = depth == lengths.size()
                          ? !is_row(value)
                          : is_row(value) && pmt::length(value) == lengths[depth] &&
                                (is_nested(value) || depth + 1 == lengths.size());
    if (!fits)
        dsp::reject("taps", "ragged", "in rows of equal length");

    std::size_t count = 0;
    if (pmt::is_c32vector(value))
        append(taps, pmt::c32vector_elements(value, count), count);
    else if (pmt::is_c64vector(value))
        append(taps, pmt::c64vector_elements(value, count), count);
    else if (pmt::is_f32vector(value))
        append(taps, pmt::f32vector_elements(value, count), count);
    else if (pmt::is_f64vector(value))
        append(taps, pmt::f64vector_elements(value, count), count);
    else if (pmt::is_complex(value))
        taps.emplace_back(pmt::to_complex(value));
    else if (is_real_number(value))
        taps.emplace_back(to_real("taps", value));
    else if (is_nested(value))
        for (std::size_t i = 0; i < lengths[depth]; i++)
            append_taps(taps, element_of(value, i), lengths, depth + 1);
    else
        dsp::reject("taps", brief(value), "a vector of floats or complex numbers");
}

/// Takes a flat list, [t][r][l], a row for each antenna pair, or [t][r] for single taps.
tap_list read_taps(const pmt::pmt_t& value, const dsp::channel_link& link)
{
    const shape lengths = shape_of(value);
    const std::size_t tx = link.num_tx(), rx = link.num_rx();
    if (lengths.size() > 1 && !(lengths[0] == tx && lengths[1] == rx) &&
        !(lengths.size() == 2 && lengths[0] == tx * rx)) {
        std::string given;
        for (const std::size_t length : lengths)
            given += "[" + std::to_string(length) + "]";
        dsp::reject("the shape of taps", given,
                    "[" + std::to_string(tx) + "][" + std::to_string(rx) +
                        "][l], for its link");
    }
    std::size_t count = 1;
    for (const std::size_t length : lengths)
        count *= length;
    dsp::check_tap_count(std::int64_t(count), link.description().options);

    tap_list taps;
    taps.reserve(count);
    append_taps(taps, value, lengths, 0);
    return taps;
}

/// Taps are only noted, since their link may be named after them.
void read_setting(const pmt::pmt_t& pair, dsp::channel_update& changes, pmt::pmt_t& taps)
{
    if (!pmt::is_pair(pair) || !pmt::is_symbol(pmt::car(pair)))
        dsp::reject("a command's entry", brief(pair), "a name and a value");
    const std::string name = brief(pmt::car(pair));
    const pmt::pmt_t value = pmt::cdr(pair);

    std::optional<double>* const numbers[] = {
        &changes.noise_power,     &changes.frequency_offset_hz,
        &changes.phase_noise_std, &changes.linewidth_hz,
        &changes.gain_db,         &changes.doppler_hz};
    const std::size_t which =
        dsp::check_choice("a command's name", name,
                          {"noise_power", "frequency_offset_hz", "phase_noise_std",
                           "linewidth_hz", "gain_db", "doppler_hz", "taps", "link"});
    if (which < std::size(numbers)) {
        *numbers[which] = to_real(name, value);
    } else if (which == std::size(numbers)) {
        taps = value;
    } else {
        const double link = to_real(name, value);
        if (link != std::floor(link) || std::abs(link) > INT32_MAX)
            dsp::reject(name, dsp::to_text(link), "a link's number");
        changes.receiver_link = changes.link = static_cast<std::int64_t>(link);
    }
}

} // namespace

dsp::channel_update parse_channel_command(const pmt::pmt_t& command,
                                          const std::vector<dsp::channel_link>& links)
{
    dsp::channel_update changes;
    pmt::pmt_t taps;
    const bool is_one_pair = pmt::is_pair(command) && pmt::is_symbol(pmt::car(command));
    pmt::pmt_t rest = is_one_pair ? pmt::list1(command) : command;
    for (; pmt::is_pair(rest); rest = pmt::cdr(rest))
        read_setting(pmt::car(rest), changes, taps);
    if (!pmt::is_null(rest))
        dsp::reject("a command", brief(command), "a dict");
    dsp::check_count("link", changes.link, 0, std::int64_t(links.size()) - 1);
    if (taps)
        changes.taps = read_taps(taps, links[changes.link]);
    return changes;
}

} // namespace gr::cudsp
