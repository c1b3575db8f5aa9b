// SPDX-License-Identifier: GPL-3.0-or-later
#include "blocks/base/stock_classes.h"

#include "blocks/base/catalogue.h"

#include <boost/algorithm/string/erase.hpp>
#include <boost/algorithm/string/replace.hpp>
#include <boost/core/demangle.hpp>

#include <algorithm>

namespace gr::cudsp
{
namespace
{

bool is_twin(const std::string& name)
{
    const auto& all = block_descriptions();
    return std::any_of(all.begin(), all.end(), [&](const block_description& block) {
        return block.is_twin && block.name == name;
    });
}

} // namespace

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
