// SPDX-License-Identifier: GPL-3.0-or-later
#include "blocks/base/catalogue.h"

#include <gr-cudsp/operation_block.h>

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

} // namespace gr::cudsp
