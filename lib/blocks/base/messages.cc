// SPDX-License-Identifier: GPL-3.0-or-later
#include "blocks/base/messages.h"
#include "core/arguments.h"

#include <boost/algorithm/string/join.hpp>

#include <algorithm>

namespace gr::cudsp
{

bool is_nested(const pmt::pmt_t& value)
{
    return pmt::is_vector(value) || pmt::is_tuple(value);
}

pmt::pmt_t element_of(const pmt::pmt_t& nested, std::size_t index)
{
    return pmt::is_tuple(nested) ? pmt::tuple_ref(nested, index)
                                 : pmt::vector_ref(nested, index);
}

bool is_row(const pmt::pmt_t& value)
{
    return is_nested(value) || pmt::is_uniform_vector(value);
}

std::string brief(const pmt::pmt_t& value)
{
    if (is_row(value))
        return "a vector of length " + std::to_string(pmt::length(value));
    if (pmt::is_number(value) || pmt::is_bool(value) || pmt::is_null(value))
        return pmt::write_string(value);
    if (!pmt::is_symbol(value))
        return pmt::is_pair(value) ? "a pair, list or dict" : "an object";
    constexpr std::size_t longest = 40;
    std::string text = pmt::symbol_to_string(value);
    if (text.size() > longest)
        text = text.substr(0, longest) + "...";
    std::replace_if(
        text.begin(), text.end(),
        [](unsigned char letter) { return letter < ' ' || letter > '~'; }, '?');
    return text;
}

bool is_real_number(const pmt::pmt_t& value)
{
    return pmt::is_real(value) || pmt::is_integer(value) || pmt::is_uint64(value);
}

double to_real(const std::string& name, const pmt::pmt_t& value)
{
    if (!is_real_number(value))
        dsp::reject(name, brief(value), "a real number");
    return pmt::is_uint64(value) ? double(pmt::to_uint64(value)) : pmt::to_double(value);
}

std::map<std::string, pmt::pmt_t> entries_of(const pmt::pmt_t& message,
                                             const std::vector<std::string>& known)
{
    std::map<std::string, pmt::pmt_t> entries;
    pmt::pmt_t rest = pmt::is_dict(message) ? pmt::dict_items(message) : pmt::list1(message);
    for (; pmt::is_pair(rest); rest = pmt::cdr(rest)) {
        const pmt::pmt_t entry = pmt::car(rest);
        if (!pmt::is_pair(entry))
            dsp::reject("it", brief(message), "a dict or a pair");
        const std::string key = brief(pmt::car(entry));
        if (std::find(known.begin(), known.end(), key) != known.end())
            entries.emplace(key, pmt::cdr(entry));
    }
    if (entries.empty())
        dsp::reject("it", brief(message), "a command with one of " + boost::join(known, ", "));
    return entries;
}

pmt::pmt_t value_in(const pmt::pmt_t& message, const std::string& key)
{
    if (pmt::is_dict(message))
        return pmt::dict_ref(message, pmt::mp(key), message);
    return pmt::is_pair(message) ? pmt::cdr(message) : message;
}

double real_number(const pmt::pmt_t& value, const std::string& name)
{
    return dsp::check_finite(name, to_real(name, value));
}

std::int64_t whole_number(const pmt::pmt_t& value, const std::string& name)
{
    return dsp::check_whole(name, real_number(value, name), -0x1p53, 0x1p53);
}

bool truth(const pmt::pmt_t& value)
{
    if (!pmt::is_bool(value))
        dsp::reject("it", brief(value), "true or false");
    return pmt::to_bool(value);
}

} // namespace gr::cudsp
