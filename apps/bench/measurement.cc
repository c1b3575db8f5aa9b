// SPDX-License-Identifier: GPL-3.0-or-later
#include "measurement.h"

#include "flowgraph.h"
#include "python_script.h"
#include "round_trip.h"
#include "samples.h"
#include "system_costs.h"

#include <gnuradio/block.h>

#include <sstream>

namespace gr::cudsp::bench
{
namespace
{

class case_timer
{
public:
    case_timer(const settings& wanted, report& results) : d_wanted(wanted), d_results(results)
    {
        if (wants("scipy"))
            d_cpu.emplace(dsp::device::cpu());
        if (on_gpu("flowgraph")) {
            d_upload_bandwidth = device_bench(wanted.where).upload_bandwidth();
            results.readings.push_back({"pinned upload", d_upload_bandwidth / 1e9, "GB/s"});
        }
        if (!on_gpu("device"))
            return;
        d_device.emplace(wanted.where);
        d_flops = d_device->fp32_flops();
        d_bandwidth = d_device->copy_bandwidth();
        results.readings.push_back({"FP32 multiply-add", d_flops / 1e12, "TFLOP/s"});
        results.readings.push_back(
            {"device copy, read plus written", d_bandwidth / 1e12, "TB/s"});
    }

    void time_case(const bench_case& subject, row& line)
    {
        if (on_gpu("check") ||
            (d_wanted.checks_first && (on_gpu("device") || on_gpu("flowgraph"))))
            check(subject, d_wanted.where.name());
        if (wants("check") || (d_wanted.checks_first && (wants("cpu") || wants("scipy"))))
            check(subject, "cpu");

        if (const auto timed =
                d_device ? d_device->run(subject, d_wanted.sustained) : std::nullopt) {
            line.figures["device"] = subject.counted_per_output * timed->rate;
            line.figures["roofline_share"] =
                timed->rate * std::max(subject.flops_per_sample / d_flops,
                                       timed->bytes_per_sample / d_bandwidth);
        }
        if (on_gpu("flowgraph")) {
            const gr::basic_block_sptr block = subject.make(d_wanted.where.name());
            line.figures["flowgraph"] = rate(subject, block);
            const double outputs = line.figures["flowgraph"] / subject.counted_per_output;
            if (const int port_count = round_trip_ports(subject, block))
                line.figures["round_trip_share"] = outputs / round_trip(port_count);
            else if (const double bytes = bytes_mostly_uploaded(subject, block))
                line.figures["upload_share"] = outputs * bytes / d_upload_bandwidth;
        }
        if (wants("cpu"))
            line.figures["cpu"] = rate(subject, subject.make("cpu"));
        if (const auto timed = d_cpu ? d_cpu->run(subject, d_wanted.sustained) : std::nullopt)
            line.figures["cpu_call"] = subject.counted_per_output * timed->rate;
        if (wants("stock") && subject.make_stock)
            line.figures["stock"] = rate(subject, subject.make_stock());
    }

    void time_peers(const std::vector<bench_case>& cases)
    {
        d_device.reset(); // leaves the card's memory to them
        const std::string libraries = std::string(on_gpu("peers") ? ",cupy,torch" : "") +
                                      (wants("scipy") ? ",scipy" : "");
        if (libraries.empty())
            return;
        std::vector<std::string> arguments{libraries.substr(1)};
        std::vector<row*> rows;
        for (std::size_t i = 0; i < cases.size(); i++) {
            if (!cases[i].peer.empty()) {
                arguments.push_back(cases[i].peer);
                rows.push_back(&d_results.rows[i]);
            }
        }
        std::istringstream printed(run_script(d_wanted.python, "time_peers.py", arguments));
        std::size_t position = 0;
        std::string library;
        for (double figure = 0; printed >> position >> library >> figure;)
            rows.at(position)->figures[library] = figure;
    }

private:
    bool wants(const char* measure) const { return d_wanted.measures.count(measure); }
    bool on_gpu(const char* measure) const { return wants(measure) && d_wanted.where.is_gpu(); }

    double rate(const bench_case& subject, const gr::basic_block_sptr& block) const
    {
        return subject.counted_per_output * flowgraph_rate(block, subject, d_wanted.seconds);
    }

    /// The ports on each side of a 1:1 block on complex samples; 0 for any other block.
    static int round_trip_ports(const bench_case& subject, const gr::basic_block_sptr& block)
    {
        const auto* plain = dynamic_cast<const gr::block*>(block.get());
        const int inputs = subject.inputs_of(*block);
        const bool one_to_one =
            plain && plain->relative_rate() == 1 && inputs == subject.outputs_of(*block) &&
            subject.input == sample_type::c32 && subject.output == sample_type::c32;
        return one_to_one ? inputs : 0;
    }

    /// Those that go up for a sample on each output, if they are at least four times those that
    /// come down; 0 for any other block.
    static double bytes_mostly_uploaded(const bench_case& subject,
                                        const gr::basic_block_sptr& block)
    {
        const auto* plain = dynamic_cast<const gr::block*>(block.get());
        if (!plain || !subject.inputs_of(*block))
            return 0;
        const double item_bytes = block->output_signature()->sizeof_stream_item(0);
        const double up = subject.inputs_of(*block) / plain->relative_rate() *
                          block->input_signature()->sizeof_stream_item(0) / item_bytes;
        return up >= 4 * subject.outputs_of(*block) ? up * double(sample_bytes(subject.output))
                                                    : 0;
    }

    double round_trip(int port_count)
    {
        double& rate = d_round_trips[port_count];
        if (rate == 0) {
            rate = flowgraph_rate(make_round_trip(port_count, d_wanted.where),
                                  {sample_type::c32, sample_type::c32}, d_wanted.seconds);
            d_results.readings.push_back(
                {"PCIe round trip, " + std::to_string(port_count) + " ports", rate / 1e6,
                 "MS/s a port"});
        }
        return rate;
    }

    const settings& d_wanted;
    report& d_results;
    std::optional<device_bench> d_device, d_cpu;
    double d_flops = 0, d_bandwidth = 0, d_upload_bandwidth = 0;
    std::map<int, double> d_round_trips;
};

} // namespace

report measure(const std::vector<bench_case>& cases, const settings& wanted)
{
    report results{wanted.where.is_gpu() ? wanted.where.model() : "none",
                   dsp::device::cpu().model(),
                   {},
                   {}};
    // Those that measure memory come before anything else has allocated.
    for (const auto& [name, measure_one] : {std::pair{"chains", &measure_chains},
                                            {"memory", measure_memory},
                                            {"delay", measure_delays},
                                            {"live", measure_live},
                                            {"files", measure_files},
                                            {"branches", measure_branches},
                                            {"receive", measure_udp_sources},
                                            {"send", measure_udp_sinks}})
        if (wanted.measures.count(name))
            for (const reading& one : measure_one(wanted.where, wanted.seconds))
                results.readings.push_back(one);

    case_timer bench(wanted, results);
    for (const bench_case& subject : cases) {
        row line{subject.name, subject.sweep, "", {}};
        try {
            bench.time_case(subject, line);
        } catch (const std::exception& failure) {
            line.failure = failure.what();
        }
        results.rows.push_back(line);
    }
    bench.time_peers(cases);
    return results;
}

} // namespace gr::cudsp::bench
