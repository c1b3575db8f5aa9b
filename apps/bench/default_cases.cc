// SPDX-License-Identifier: GPL-3.0-or-later
#include "default_cases.h"

#include "blocks/base/catalogue.h"

#include <set>

namespace gr::cudsp::bench
{
namespace
{

sample_type type_of(const dsp::port_list& ports)
{
    static const std::map<char, sample_type> types{
        {'f', sample_type::f32}, {'F', sample_type::c32}, {'d', sample_type::f64},
        {'D', sample_type::c64}, {'h', sample_type::s16}, {'b', sample_type::s8},
        {'B', sample_type::s8}};
    const auto found = types.find(ports.sample.letter);
    return found == types.end() ? sample_type::f32 : found->second;
}

bench_case case_of(const example& given)
{
    const block_description& block = dsp::find_by_name(block_descriptions(), given.name);
    const dsp::io_layout layout =
        dsp::make_operation(given.name, {dsp::device::cpu(), true}, given.arguments)->layout();
    bench_case one;
    one.name = given.name;
    one.input = type_of(layout.inputs);
    one.output = type_of(layout.outputs);
    one.least_inputs = int(std::min<std::size_t>(layout.inputs.most, 2));
    one.least_outputs = int(std::min<std::size_t>(layout.outputs.most, 2));
    one.flops_per_sample = 1; // for those whose limit is memory
    one.make = [&block, given](const auto& device) {
        return block.make(given.arguments, device);
    };
    one.make_stock = given.make_stock;
    return one;
}

} // namespace

void add_default_cases(std::vector<bench_case>& cases)
{
    std::set<std::string> timed;
    for (const dsp::operation_description& one : dsp::operation_descriptions())
        for (const bench_case& written : cases)
            if (written.sweep.empty() &&
                written.name.substr(0, written.name.find_first_of(" ,")) == one.name)
                timed.insert(one.family);
    for (const example& one : examples())
        if (!timed.count(dsp::describe_operation(one.name).family) && one.name[0] != '_')
            cases.push_back(case_of(one));
}

} // namespace gr::cudsp::bench
