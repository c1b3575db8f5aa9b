// SPDX-License-Identifier: GPL-3.0-or-later
#include "default_cases.h"

#include <gnuradio/hier_block2.h>

#include <boost/algorithm/string/predicate.hpp>
#include <spdlog/fmt/fmt.h>

#include <algorithm>
#include <random>

namespace gr::cudsp::bench
{
namespace
{

auto& families()
{
    static std::vector<std::vector<bench_case> (*)()> all;
    return all;
}

} // namespace

gr::basic_block_sptr in_series(const std::vector<gr::basic_block_sptr>& parts)
{
    const auto one_port = [](const gr::io_signature::sptr& ports) {
        return gr::io_signature::make(1, 1, ports->sizeof_stream_item(0));
    };
    const auto chain = gr::make_hier_block2("chain", one_port(parts.front()->input_signature()),
                                            one_port(parts.back()->output_signature()));
    for (std::size_t i = 0; i <= parts.size(); i++)
        chain->connect(i ? parts[i - 1] : chain, 0, i < parts.size() ? parts[i] : chain, 0);
    return chain;
}

family::family(std::vector<bench_case> (*list)()) { families().push_back(list); }

std::vector<bench_case> all_cases()
{
    std::vector<bench_case> cases;
    for (const auto list : families())
        for (bench_case& one : list())
            cases.push_back(std::move(one));
    add_default_cases(cases);
    return cases;
}

void add_series(std::vector<bench_case>& cases, const std::string& series,
                const std::vector<int>& sizes, const std::function<bench_case(int)>& make)
{
    for (const int size : sizes) {
        bench_case& one = cases.emplace_back(make(size));
        const std::string counted = boost::ends_with(one.name, ", input") ? ", input" : "";
        one.name = fmt::format("{} {}{}", series, size, counted);
        one.sweep = series;
    }
}

bench_case chain_of(const std::string& name, const std::vector<bench_case>& parts)
{
    const auto make_all = [parts](const auto& make_one) {
        std::vector<gr::basic_block_sptr> blocks(parts.size());
        std::transform(parts.begin(), parts.end(), blocks.begin(), make_one);
        return in_series(blocks);
    };
    bench_case chain;
    chain.name = name;
    chain.input = parts.front().input;
    chain.output = parts.back().output;
    chain.make = [=](const std::string& device) {
        return make_all([&](const bench_case& part) { return part.make(device); });
    };
    chain.make_stock = [=] {
        return make_all([](const bench_case& part) { return part.make_stock(); });
    };
    return chain;
}

bench_case case_starting(const std::string& start)
{
    for (const bench_case& one : all_cases())
        if (one.name.rfind(start, 0) == 0)
            return one;
    throw std::logic_error("no case starts with " + start);
}

std::vector<float> random_reals(std::size_t count)
{
    std::mt19937 generator(count);
    std::normal_distribution<float> normal;
    std::vector<float> values(count);
    std::generate(values.begin(), values.end(), [&] { return normal(generator); });
    return values;
}

std::vector<std::complex<float>> random_complexes(std::size_t count)
{
    const std::vector<float> parts = random_reals(2 * count);
    std::vector<std::complex<float>> values(count);
    for (std::size_t i = 0; i < count; i++)
        values[i] = {parts[2 * i], parts[2 * i + 1]};
    return values;
}

} // namespace gr::cudsp::bench
