// SPDX-License-Identifier: GPL-3.0-or-later
#include "flowgraph.h"
#include "io/recording_reader.h"
#include "python_script.h"
#include "samples.h"
#include "system_costs.h"

#include <gr-cudsp/channelizer_vcc.h>
#include <gr-cudsp/dsp/memory.h>
#include <gr-cudsp/fading_channel.h>
#include <gr-cudsp/file_sink.h>
#include <gr-cudsp/file_source.h>
#include <gr-cudsp/interleaved_short_to_complex.h>
#include <gr-cudsp/nbfm_rx.h>
#include <gr-cudsp/pwr_squelch.h>

#include <gnuradio/blocks/file_sink.h>
#include <gnuradio/blocks/file_source.h>
#include <gnuradio/blocks/null_sink.h>
#include <gnuradio/filter/firdes.h>
#include <gnuradio/top_block.h>

#include <fcntl.h>
#include <sys/resource.h>
#include <unistd.h>

#include <filesystem>
#include <regex>
#include <thread>

namespace gr::cudsp::bench
{
namespace
{

namespace fs = std::filesystem;

constexpr std::size_t int16_sample_bytes = 4, plain_call_bytes = 2 << 20, plain_ring_calls = 32;

struct scratch_folder {
    scratch_folder()
    {
        if (!mkdtemp(path.data()))
            throw std::system_error(errno, std::generic_category(), path);
    }
    ~scratch_folder()
    {
        std::error_code ignored;
        fs::remove_all(path, ignored);
    }

    std::string path = fs::temp_directory_path() / "cudsp-bench.XXXXXX";
};

double seconds_of_children()
{
    rusage used{};
    getrusage(RUSAGE_CHILDREN, &used);
    return double(used.ru_utime.tv_sec + used.ru_stime.tv_sec) +
           1e-6 * double(used.ru_utime.tv_usec + used.ru_stime.tv_usec);
}

class file_bench
{
public:
    file_bench(const dsp::device& where, double seconds)
        : d_device(where), d_seconds(seconds),
          d_calls(where.is_gpu() ? 1024 : 128), // far more than a CPU's cache
          d_ring(dsp::allocate_pinned(where, plain_ring_calls * plain_call_bytes))
    {
        fill_random(sample_type::sc16, 0, d_ring.get(), plain_ring_calls * plain_call_bytes);
    }

    std::vector<reading> run()
    {
        keep_fastest([&] {
            fs::remove(d_input);
            time_plain_calls("a plain write", O_WRONLY | O_CREAT, 1, pwrite);
        });
        keep_fastest([&] { time_plain_calls("plain reads on 8 threads", O_RDONLY, 8, pread); });
        time_plain_calls("a plain read", O_RDONLY, 1, pread);
        time_application("FM receiver", "FM receiver");
        time_application("spectrum monitor", "spectrometer sc16");
        for (const int channels : {400, 16384, 65536})
            time_fm_channels(channels);
        keep_fastest([&] {
            time_copy("File Source to File Sink",
                      file_source::make(int16_sample_bytes, d_input),
                      file_sink::make(int16_sample_bytes, d_output));
        });
        keep_fastest([&] {
            time_copy("File Source to File Sink, stock",
                      blocks::file_source::make(int16_sample_bytes, d_input.c_str()),
                      blocks::file_sink::make(int16_sample_bytes, d_output.c_str()));
        });
        time_tool();
        time_measuring();
        return d_readings;
    }

private:
    double samples() const { return double(d_calls * plain_call_bytes) / int16_sample_bytes; }

    void add(const std::string& name, double rate, double cores)
    {
        d_readings.push_back({"int16 file: " + name, 1e-6 * rate, "MS/s"});
        d_readings.push_back({"int16 file: " + name + ", load", cores, "cores"});
    }

    void add_pass(const std::string& name, const core_meter& since)
    {
        add(name, samples() / since.seconds(), since.cores());
    }

    /// Of five passes in a row. A virtual machine gives pages that stay free for a second or
    /// two back to its host, and a write that takes those runs at a tenth of the rate.
    void keep_fastest(const std::function<void()>& pass)
    {
        pass();
        for (int again = 0; again < 4; again++) {
            pass();
            const auto latest = d_readings.end() - 2, kept = latest - 2;
            const auto slower = latest->value < kept->value ? latest : kept;
            d_readings.erase(slower, slower + 2);
        }
    }

    template <class Call>
    void time_plain_calls(const std::string& name, int flags, int threads, Call call)
    {
        const auto file = io::descriptor::open(d_input, flags);
        std::atomic<std::size_t> next = 0;
        std::atomic<bool> is_short = false;
        std::vector<std::thread> workers(threads);
        const core_meter since;
        for (std::thread& worker : workers)
            worker = std::thread([&] {
                for (std::size_t index = 0; (index = next++) < d_calls;)
                    if (call(file.number(),
                             static_cast<char*>(d_ring.get()) +
                                 index % plain_ring_calls * plain_call_bytes,
                             plain_call_bytes,
                             off_t(index * plain_call_bytes)) != ssize_t{plain_call_bytes})
                        is_short = true;
            });
        for (std::thread& worker : workers)
            worker.join();
        add_pass(name, since);
        if (is_short)
            throw std::runtime_error(d_input + " cannot be written or read; set TMPDIR");
    }

    void time_application(const std::string& name, const std::string& case_name)
    {
        const bench_case subject = case_starting(case_name);
        time_chain(name, file_source::make(int16_sample_bytes, d_input, true),
                   subject.make(d_device.name()));
        time_chain(name + ", stock",
                   blocks::file_source::make(int16_sample_bytes, d_input.c_str(), true),
                   subject.make_stock());
    }

    /// Channels of 12.5 kHz at twice that rate, each with a squelch and a receiver.
    void time_fm_channels(int channels)
    {
        const std::string device = d_device.name();
        time_chain(std::to_string(channels) + " FM channels",
                   file_source::make(int16_sample_bytes, d_input, true),
                   in_series({interleaved_short_to_complex::make(true, false, 32768, device),
                              channelizer_vcc::make(
                                  channels, filter::firdes::low_pass(1, channels, 0.45, 0.2), 2,
                                  device),
                              pwr_squelch_cc::make(-60, 0.05, 0, false, device, channels),
                              nbfm_rx::make(12500, 25000, 75e-6, 5e3, device, channels)}));
    }

    void time_chain(const std::string& name, const gr::block_sptr& source,
                    const gr::basic_block_sptr& rest)
    {
        const auto sink =
            blocks::null_sink::make(rest->output_signature()->sizeof_stream_item(0));
        run_chain({source, rest, sink}, [&] {
            const core_meter since;
            const std::uint64_t before = source->nitems_written(0);
            pause(d_seconds);
            add(name, double(source->nitems_written(0) - before) / since.seconds(),
                since.cores());
        });
    }

    void time_copy(const std::string& name, const gr::block_sptr& source,
                   const gr::block_sptr& sink)
    {
        const auto top = gr::make_top_block("copy");
        top->connect(source, 0, sink, 0);
        const core_meter since;
        top->run();
        add_pass(name, since);
        throw_if_failed(*sink);
        fs::remove(d_output);
    }

    /// The rate that it reports, and the processor time that it took.
    std::pair<double, double> run_tool(double count)
    {
        const double before = seconds_of_children();
        const std::string printed = run_program(
            {"sh", "-c", "\"$@\" 2>&1", "sh", installed_path("bin/cudsp-channel"), d_input,
             d_output, "--sample-rate=30.72M", "--profile=TDLC300-100", "--noise-power=1e-5",
             "--seed=1", "--device=" + d_device.name(), "--count=" + std::to_string(count)});
        fs::remove(d_output);
        std::smatch rate;
        if (!std::regex_search(printed, rate, std::regex("at ([0-9.]+) MS/s")))
            throw std::runtime_error("cudsp-channel printed no rate: " + printed);
        return {1e6 * std::stod(rate[1]), seconds_of_children() - before};
    }

    void time_tool()
    {
        const double start_up = run_tool(1).second;
        keep_fastest([&] {
            const auto [rate, used] = run_tool(samples());
            add("cudsp-channel, TDLC300 with noise", rate,
                (used - start_up) * rate / samples());
        });
        keep_fastest([&] { time_block(); });
    }

    void time_block()
    {
        double cores = 0;
        const double alone =
            flowgraph_rate(fading_channel::make({dsp::tdl_link("TDLC300-100")}, 30.72e6, {1e-5},
                                                d_device.name()),
                           {sample_type::c32, sample_type::c32}, [&] {
                               const core_meter since;
                               pause(d_seconds);
                               cores = since.cores();
                           });
        add("the channel's block alone, with no file", alone, cores);
    }

    void time_measuring()
    {
        const auto file =
            std::make_shared<io::input_file>(io::descriptor::open(d_input, O_RDONLY));
        io::recording whole(file, {'i', 2}, {{0, file->size().value()}}, {});
        const core_meter since;
        whole.energy(0, std::uint64_t(samples()));
        add_pass("measuring the power for --snr", since);
    }

    dsp::device d_device;
    double d_seconds;
    std::size_t d_calls;
    std::shared_ptr<void> d_ring;
    scratch_folder d_folder;
    std::string d_input = d_folder.path + "/in.ci16", d_output = d_folder.path + "/out.ci16";
    std::vector<reading> d_readings;
};

} // namespace

std::vector<reading> measure_files(const dsp::device& where, double seconds)
{
    return file_bench(where, seconds).run();
}

} // namespace gr::cudsp::bench
