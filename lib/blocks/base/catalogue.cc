// SPDX-License-Identifier: GPL-3.0-or-later
#include "blocks/base/catalogue.h"

#include <gr-cudsp/operation_block.h>

#include <boost/algorithm/string/erase.hpp>
#include <boost/algorithm/string/replace.hpp>
#include <boost/core/demangle.hpp>

#include <algorithm>

namespace gr::cudsp
{
namespace
{

gr::basic_block_sptr make_block(const dsp::operation_description& operation,
                                const dsp::any_values& given, const std::string& device)
{
    switch (operation.kind) {
    case dsp::block_kind::sync_block:
        return operation_block<sync_block>::create(operation.name, given, device);
    case dsp::block_kind::sync_decimator:
        return operation_block<sync_decimator>::create(operation.name, given, device);
    case dsp::block_kind::sync_interpolator:
        return operation_block<sync_interpolator>::create(operation.name, given, device);
    default:
        return operation_block<block>::create(operation.name, given, device);
    }
}

std::vector<block_description>& all_blocks()
{
    static auto all = [] {
        std::vector<block_description> blocks;
        for (const dsp::operation_description& one : dsp::operation_descriptions()) {
            const auto make = [&one](const auto& given, const auto& device) {
                return make_block(one, given, device);
            };
            if (one.kind != dsp::block_kind::none)
                blocks.push_back({one, one.is_twin, make, {}, &one});
        }
        return blocks;
    }();
    return all;
}

bool is_twin(const std::string& name)
{
    const auto& all = block_descriptions();
    return std::any_of(all.begin(), all.end(), [&](const block_description& block) {
        return block.is_twin && block.name == name;
    });
}

} // namespace

const dsp::callable& block_description::find_method(const std::string& method_name) const
{
    if (operation)
        return dsp::find_by_name(operation->methods, method_name);
    return dsp::find_by_name(methods, method_name);
}

std::any block_description::invoke(gr::basic_block& self, const std::string& method_name,
                                   const dsp::any_values& given) const
{
    if (operation)
        return dynamic_cast<operation_holder&>(self).invoke(method_name, given);
    const auto& found = dsp::find_by_name(methods, method_name);
    found.check(given);
    return found.run(self, given);
}

const std::vector<block_description>& block_descriptions() { return all_blocks(); }

void add_block(block_description description)
{
    all_blocks().push_back(std::move(description));
}

// A stock block's name() does not tell its types, but its class does, as in
// gr::filter::fir_filter_blk_impl<std::complex<float>, std::complex<float>, float>.
std::string twin_of(const gr::block& stock)
{
    std::string type = boost::core::demangle(typeid(stock).name());
    if (type.rfind("gr::fft::fft_v_fftw<", 0) == 0)
        return type.find("complex") == std::string::npos ? "fft_vfc" : "fft_vcc";
    const std::size_t end = type.find("_impl");
    if (type.rfind("gr::", 0) != 0 || end == std::string::npos)
        return "";
    const std::size_t begin = type.rfind(':', end) + 1;
    const std::string family = boost::erase_last_copy(type.substr(begin, end - begin), "_blk");

    std::string letters = type.substr(end + std::strlen("_impl"));
    for (const auto& [spelled, letter] : {std::pair{"std::complex<float>", "c"},
                                          {"float", "f"},
                                          {"short", "s"},
                                          {"unsigned char", "b"},
                                          {"int", "i"},
                                          {"<", ""},
                                          {">", ""},
                                          {",", ""},
                                          {" ", ""}})
        boost::replace_all(letters, spelled, letter);
    const std::string typed = letters.empty() ? family : family + "_" + letters;
    const std::string twice = letters + letters;
    for (const std::string& name : {typed, typed + letters, family + twice, typed + "s"})
        if (is_twin(name))
            return name;
    return "";
}

} // namespace gr::cudsp
