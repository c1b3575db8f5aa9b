// SPDX-License-Identifier: GPL-3.0-or-later
#include "blocks/base/stock_classes.h"

#include "blocks/base/catalogue.h"

#include <boost/algorithm/string/erase.hpp>
#include <boost/algorithm/string/replace.hpp>
#include <boost/core/demangle.hpp>

#include <set>

namespace gr::cudsp
{
namespace
{

const std::set<std::string>& twin_names()
{
    static const auto names = [] {
        std::set<std::string> all{"complex_to_float",
                                  "complex_to_interleaved_char",
                                  "complex_to_interleaved_short",
                                  "copy",
                                  "deinterleave",
                                  "delay",
                                  "float_to_complex",
                                  "frequency_modulator_fc",
                                  "head",
                                  "hilbert_fc",
                                  "interleave",
                                  "interleaved_char_to_complex",
                                  "interleaved_short_to_complex",
                                  "keep_m_in_n",
                                  "keep_one_in_n",
                                  "null_sink",
                                  "null_source",
                                  "phase_modulator_fc",
                                  "repeat",
                                  "rms_cf",
                                  "rms_ff",
                                  "fading_model",
                                  "selective_fading_model",
                                  "rotator_cc",
                                  "selector",
                                  "skiphead",
                                  "stream_to_streams",
                                  "stream_to_tagged_stream",
                                  "stream_to_vector",
                                  "threshold_ff",
                                  "vector_to_stream"};
        const auto add = [&](std::initializer_list<std::string> families,
                             std::initializer_list<const char*> suffixes) {
            for (const std::string& family : families)
                for (const char* suffix : suffixes)
                    all.insert(family + suffix);
        };
        add({"add_const_v", "agc_", "dc_blocker_", "integrate_", "mmse_resampler_",
             "moving_average_", "multiply_const_v", "single_pole_iir_filter_"},
            {"cc", "ff"});
        add({"noise_source_", "sig_source_"}, {"c", "f"});
        add({"vector_source_"}, {"c", "f", "i", "s", "b"});
        add({"chunks_to_symbols_"}, {"bc", "bf", "sc", "sf", "ic", "if"});
        add({"fir_filter_", "interp_fir_filter_", "rational_resampler_"},
            {"fff", "fcc", "ccf", "ccc"});
        add({"freq_xlating_fir_filter_"}, {"ccc", "ccf", "fcc", "fcf", "scc", "scf"});
        add({"fft_filter_", "pfb_arb_resampler_"}, {"fff", "ccf", "ccc"});
        add({"pfb_channelizer_", "pfb_decimator_", "pfb_synthesizer_"}, {"ccf"});
        add({"iir_filter_"}, {"ffd", "ccf", "ccd", "ccc", "ccz"});
        for (const block_description& block : block_descriptions())
            if (block.is_twin)
                all.insert(block.name);
        return all;
    }();
    return names;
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
    for (const std::string& name : {typed, typed + letters, family + twice})
        if (twin_names().count(name))
            return name;
    return "";
}

} // namespace gr::cudsp
