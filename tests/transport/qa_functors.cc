// SPDX-License-Identifier: GPL-3.0-or-later
#include <gr-cudsp/add.h>
#include <gr-cudsp/dsp/elementwise/arithmetic.h>
#include <gr-cudsp/dsp/elementwise/describe.h>
#include <gr-cudsp/elementwise.h>
#include <gr-cudsp/multiply_const.h>

#include "support/byte_ends.h"
#include "support/support.h"
#include "support/test_functors.h"

using namespace gr::cudsp;
using namespace gr::cudsp::testing;

namespace
{

constexpr std::size_t count = 3 * 100'003;

template <class Functor>
struct functor_graph {
    functor_graph(std::int64_t vlen, int most_items, const Functor& functor = {})
    {
        dsp::light_operation operation = dsp::describe<Functor>();
        if constexpr (CUDSP_HAVE_CUDA)
            operation.on_gpu = cuda_kernel<Functor>();
        block = gnuradio::make_block_sptr<elementwise_block>(operation, &functor, vlen,
                                                             dsp::device());
        block->set_max_noutput_items(most_items);
    }

    gr::block_sptr block;
    gr::top_block_sptr top = gr::make_top_block("functors");
};

template <class T>
std::vector<T> random_integers(unsigned seed)
{
    std::vector<T> values(count);
    std::generate(values.begin(), values.end(), std::mt19937(seed));
    return values;
}

// Odd calls leave the pointers unaligned; large ones take the kernel's wide path.
constexpr int call_sizes[] = {1021, 1 << 16};

} // namespace

BOOST_AUTO_TEST_CASE(the_previous_sample_is_that_of_the_same_element)
{
    const auto x = random_samples<float>(count, 1);
    for (const std::size_t vlen : {1, 3})
        for (const int most : call_sizes) {
            const functor_graph<difference> graph(std::int64_t(vlen), most);
            feed(graph.top, x, graph.block);
            const auto y = collect<float>(graph.top, graph.block);
            graph.top->run();
            std::vector<float> expected = x;
            for (std::size_t i = vlen; i < count; i++)
                expected[i] -= x[i - vlen];
            BOOST_CHECK(y() == expected);
        }
}

BOOST_AUTO_TEST_CASE(the_index_counts_samples_of_one_byte)
{
    const auto x = random_integers<std::uint8_t>(2);
    std::vector<std::uint8_t> expected = x;
    for (std::size_t i = 0; i < count; i++)
        expected[i] += i;
    for (const int most : call_sizes) {
        const functor_graph<add_index> graph(most % 2 ? 3 : 1, most);
        feed(graph.top, x, graph.block);
        const auto y = collect<std::uint8_t>(graph.top, graph.block);
        graph.top->run();
        BOOST_CHECK(y() == expected);
    }
}

BOOST_AUTO_TEST_CASE(every_port_may_have_a_size_of_its_own)
{
    const auto a = random_integers<std::int8_t>(3);
    const auto b = random_samples<float>(count, 4);
    std::vector<cfloat> joined(count);
    std::vector<std::int16_t> scaled(count);
    for (std::size_t i = 0; i < count; i++) {
        joined[i] = {float(a[i]), b[i]};
        scaled[i] = std::int16_t(100 * a[i]);
    }
    for (const int most : call_sizes) {
        const functor_graph<mixed_ports> graph(1, most);
        feed(graph.top, a, graph.block, 0);
        feed(graph.top, b, graph.block, 1);
        const auto first = collect<cfloat>(graph.top, graph.block, 0);
        const auto second = collect<std::int16_t>(graph.top, graph.block, 1);
        graph.top->run();
        BOOST_CHECK(first() == joined);
        BOOST_CHECK(second() == scaled);
    }
}

BOOST_AUTO_TEST_CASE(composed_functors_make_one_block)
{
    const auto x = random_samples<cfloat>(count, 5);
    const functor_graph graph(
        1, 1 << 16, dsp::compose(dsp::multiply_const<float>{3}, dsp::complex_to_mag_squared{}));
    feed(graph.top, x, graph.block);
    const auto y = collect<float>(graph.top, graph.block);
    graph.top->run();
    std::vector<double> expected(count);
    for (std::size_t i = 0; i < count; i++)
        expected[i] = 3 * std::norm(cdouble(x[i]));
    BOOST_TEST(relative_error(y(), expected) < 1e-7);
}

BOOST_AUTO_TEST_CASE(the_typed_classes_make_get_and_set)
{
    const multiply_const_cc::sptr gain = multiply_const_cc::make({2, -1});
    const add_cc::sptr sum = add_cc::make();
    BOOST_TEST(gain->k() == cfloat(2, -1));
    gain->set_k({0, 2});
    BOOST_CHECK_THROW(gain->set_k(NAN), std::invalid_argument);

    const auto top = gr::make_top_block("typed");
    feed<cfloat>(top, {1, 2}, gain);
    feed<cfloat>(top, {3, 4, 5}, sum, 1);
    top->connect(gain, 0, sum, 0);
    const auto y = collect<cfloat>(top, sum);
    top->run();
    BOOST_CHECK(y() == (std::vector<cfloat>{{3, 2}, {4, 4}}));
}
