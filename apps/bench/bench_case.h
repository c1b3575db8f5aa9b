// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "support/rms_error.h"

#include <gnuradio/basic_block.h>

#include <complex>
#include <functional>
#include <string>
#include <vector>

namespace gr::cudsp::bench
{

enum class sample_type { f32, c32, f64, c64, sc16, s16, s8 };

/// One port's samples, whatever their type, with vectors and frames laid flat.
using signal = std::vector<std::complex<double>>;

/// A short run of the block on random data, made before anything is timed.
struct trial {
    gr::basic_block_sptr block;
    std::vector<signal> inputs, outputs;
};

struct port_layout {
    sample_type input = sample_type::f32, output = sample_type::f32;
    int least_inputs = 0, least_outputs = 0; ///< for a block that takes any number

    int inputs_of(const gr::basic_block& block) const
    {
        return std::max(least_inputs, block.input_signature()->min_streams());
    }

    int outputs_of(const gr::basic_block& block) const
    {
        return std::max(least_outputs, block.output_signature()->min_streams());
    }
};

/// One row of the report. Bytes and rates are read off the block itself.
struct bench_case : port_layout {
    std::string name;

    /// The least arithmetic for one output sample on every port; a multiply-add counts 2.
    double flops_per_sample = 0;

    /// A block, or a hierarchical block of several, which is timed only in a flowgraph.
    std::function<gr::basic_block_sptr(const std::string& device)> make;

    /// For a rate that is counted on another edge: samples there per output sample.
    double counted_per_output = 1;

    /// The stock block that does the same job, if there is one. It has the same ports.
    std::function<gr::basic_block_sptr()> make_stock;

    /// The trial's relative error against an independent reference. If this is not set, the
    /// reference is the stock block, or failing that the CPU path.
    std::function<double(const trial&)> error;
    double tolerance = 1e-5;
    std::size_t least_trial_items = 0;
    bool is_like_stock = true;    ///< if not, stock is only timed
    bool stock_cuts_tail = false; ///< so the trial compares only as far as it goes

    /// How CuPy, PyTorch, SciPy or NumPy do the same job: a function of peers/ and its
    /// arguments, as a JSON list such as ["upsample", "f32", 16, 1024]. Empty if they cannot.
    std::string peer;

    /// Set for a case of the sweep, which runs only with --sweep: the series it belongs to.
    std::string sweep;
};

/// A block that stock lacks, or has only in Python. No argument may be left to its default.
template <class Ours, class... Arguments>
bench_case alone(const std::string& name, const port_layout& layout, Arguments... arguments)
{
    bench_case one;
    static_cast<port_layout&>(one) = layout;
    one.name = name;
    one.flops_per_sample = 1; // for those whose limit is memory
    one.make = [=](const std::string& device) { return Ours::make(arguments..., device); };
    return one;
}

/// The same for twins, which take the same `arguments`.
template <class Ours, class Stock, class... Arguments>
bench_case twins(const std::string& name, const port_layout& layout, Arguments... arguments)
{
    bench_case one = alone<Ours>(name, layout, arguments...);
    one.make_stock = [=] { return Stock::make(arguments...); };
    return one;
}

/// One block of these, each of which has one port on either side.
gr::basic_block_sptr in_series(const std::vector<gr::basic_block_sptr>& parts);

/// A case of the blocks of these cases, in series.
bench_case chain_of(const std::string& name, const std::vector<bench_case>& parts);

/// Adds a series to the sweep: the case that `make` gives for each of the `sizes`.
void add_series(std::vector<bench_case>& cases, const std::string& series,
                const std::vector<int>& sizes, const std::function<bench_case(int)>& make);

/// One of these at namespace scope adds its file's cases to the report.
struct family {
    explicit family(std::vector<bench_case> (*list)());
};

std::vector<bench_case> all_cases();

/// The first whose name starts so.
bench_case case_starting(const std::string& start);

using testing::rms_error;

/// Seeded Gaussian values.
std::vector<float> random_reals(std::size_t count);
std::vector<std::complex<float>> random_complexes(std::size_t count);

} // namespace gr::cudsp::bench
