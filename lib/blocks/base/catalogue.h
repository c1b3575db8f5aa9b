// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <gr-cudsp/dsp/description.h>

#include <gnuradio/block.h>

/// Every described block by its name, whether it runs an operation or is written by hand.
namespace gr::cudsp
{

struct block_description : dsp::callable {
    bool is_twin;
    std::function<gr::basic_block_sptr(const dsp::any_values& given, const std::string& device)>
        make;
    std::vector<dsp::method<gr::basic_block>> methods; ///< of a block that is written by hand

    const dsp::operation_description* operation = nullptr;

    CUDSP_API const dsp::callable& find_method(const std::string& method_name) const;
    CUDSP_API std::any invoke(gr::basic_block& self, const std::string& method_name,
                              const dsp::any_values& given) const;
};

CUDSP_API const std::vector<block_description>& block_descriptions();

/// Only while the library is being loaded.
void add_block(block_description description);

/// The Python name of our block that can replace a stock one; empty if there is none.
std::string twin_of(const gr::block& stock);

} // namespace gr::cudsp
