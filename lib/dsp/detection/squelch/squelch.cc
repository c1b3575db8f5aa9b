// SPDX-License-Identifier: GPL-3.0-or-later
#include "dsp/detection/squelch/squelch.h"

#include "core/vectorised.h"

#include <algorithm>

namespace gr::cudsp::dsp::operations
{
namespace
{

/// Each stream that is made from runs costs a wait for the GPU.
constexpr std::size_t most_streams_in_runs = 32;

/// With so many elements, a thread for each is quicker than a scan's two passes.
constexpr std::size_t wide_vector = 6144;

template <class T>
void walk_cpu(const walk_job<T>& job, const queue&)
{
    const auto move = [&](std::size_t stream, std::size_t item) {
        const auto own = job.of_stream(stream);
        const std::size_t i = item * job.input_strides.item;
        const double power = *own.states = job.rule.step_of(own.input[i]).apply(*own.states);
        own.output[i] = job.fade(own.input[i], job.rule.is_open(power), job.envelopes[stream]);
    };
    // Rows are taken several at a time too, so that their recursions overlap.
    const std::size_t group = job.is_in_vectors() ? job.streams : 4;
    vectorised([&] {
        for (std::size_t first = 0; first < job.streams; first += group)
            for (std::size_t item = 0; item < job.items; item++)
                for (std::size_t k = first; k < std::min(first + group, job.streams); k++)
                    move(k, item);
    });
}

template <class T>
void apply_runs_cpu(const runs_job<T>& job)
{
    for (std::size_t k = 0; k < job.nruns; k++) {
        const placed_run run = job.runs[k];
        const std::size_t end = k + 1 < job.nruns ? job.runs[k + 1].output : job.count;
        T* output = job.output + run.output * job.stride;
        if (job.stride == 1 && run.first_level == ramp_shape::muted)
            std::memset(output, 0, (end - run.output) * sizeof(T));
        else if (job.stride == 1 && run.first_level == job.ramp.length && !run.slope)
            std::copy_n(job.input + run.input, run.count, output);
        else
            for (std::size_t i = 0; i < end - run.output; i++)
                output[i * job.stride] = job.sample(run, i);
    }
}

} // namespace

burst_reporter::~burst_reporter() = default;

template <class T>
squelch<T>::squelch(const placement& at, double threshold_db, double alpha)
    : squelch::scanner(at)
{
    set_threshold(threshold_db);
    set_alpha(alpha);
}

template <class T>
squelch<T>::squelch(const placement& at, double threshold_db, double alpha, std::int64_t ramp,
                    bool gate)
    : squelch(at, threshold_db, alpha)
{
    this->d_layout.rate_depends_on_data = this->streams() == 1; // a setter may start the gate
    d_envelopes = {has_many_streams() ? this->where() : device::cpu(), this->streams()};
    d_ramp = ramp_shape::of(std::int32_t(ramp));
    set_gate(gate);
}

template <class T>
void squelch<T>::set_threshold(double db)
{
    d_threshold_db = db;
    this->d_rule.threshold = std::pow(10.0, db / 10);
}

template <class T>
void squelch<T>::set_ramp(std::int64_t ramp)
{
    store_envelopes(envelopes());
    d_ramp = ramp_shape::of(std::int32_t(ramp));
}

template <class T>
void squelch<T>::set_gate(bool gate)
{
    if (gate && this->streams() > 1)
        reject("gate", "True",
               "False with vlen or a batch, whose streams would have different lengths");
    store_envelopes(envelopes());
    d_gates = gate;
}

template <class T>
bool squelch<T>::has_many_streams() const
{
    return this->streams() > most_streams_in_runs;
}

/// While there are none, these are what they would be.
template <class T>
std::vector<envelope> squelch<T>::envelopes() const
{
    if (has_envelopes())
        return d_envelopes.to_host(this->stream());
    std::vector<envelope> all;
    for (const double power : this->d_states.to_host(this->stream()))
        all.push_back(
            {power > 0 && this->d_rule.is_open(power) ? envelope::open : envelope::closed, 0});
    return all;
}

template <class T>
void squelch<T>::store_envelopes(const std::vector<envelope>& all)
{
    d_envelopes = {has_many_streams() ? this->where() : device::cpu(), all};
}

template <class T>
std::vector<std::int64_t> squelch<T>::open_streams() const
{
    const std::vector<envelope> all = envelopes();
    std::vector<std::int64_t> open;
    for (std::size_t stream = 0; stream < all.size(); stream++)
        if (all[stream].is_unmuted())
            open.push_back(std::int64_t(stream));
    return open;
}

template <class T>
std::vector<double> squelch<T>::powers_db() const
{
    std::vector<double> powers = this->d_states.to_host(this->stream());
    for (double& power : powers)
        power = 10 * std::log10(power);
    return powers;
}

template <class T>
void squelch<T>::reset()
{
    squelch::scanner::reset();
    zero(has_many_streams() ? this->where() : device::cpu(), d_envelopes.data(),
         d_envelopes.size() * sizeof(envelope), this->stream());
}

template <class T>
outcome squelch<T>::process(const call& piece)
{
    const queue on = queue_of(*this, piece);
    const auto job = this->job_of(piece);
    if (!job.items)
        return piece;
    if (has_envelopes() && !has_many_streams())
        return item_counts{job.items, process_in_runs(job, on)};
    const walk_job<T> walk{job, d_ramp, d_envelopes.data()};
    if (on.where.is_gpu() ? job.is_in_vectors() && job.streams >= wide_vector
                          : has_envelopes()) {
        CUDSP_KERNEL(on.where, walk, <T>)(walk, on);
    } else if (!has_envelopes()) {
        run_scan(job, this->d_levels, on);
    } else if constexpr (CUDSP_HAVE_CUDA) {
        words_job<T> fading{walk, scan_flags(job, on), nullptr};
        fading.words = d_words.reserve<flag_word>(on.where, fading.words_each() * job.streams);
        fade_words_cuda(fading, on);
    }
    return piece;
}

/// Whether each sample's power is above the threshold.
template <class T>
std::int16_t* squelch<T>::scan_flags(const scan_job<squelching<T>>& job, const queue& on)
{
    auto* flags = d_flags.reserve<std::int16_t>(on.where, job.items * job.streams);
    run_scan<squelching<T, std::int16_t>>(
        {{{}, job.rule.alpha, job.rule.threshold},
         job.input,
         flags,
         job.states,
         job.items,
         job.streams,
         job.input_strides,
         {job.input_strides.item, job.is_in_vectors() ? 1 : job.items}},
        d_flag_levels, on);
    return flags;
}

template <class T>
std::size_t squelch<T>::process_in_runs(const scan_job<squelching<T>>& job, const queue& on)
{
    const std::size_t stride = job.input_strides.item;
    const std::int16_t* flags = scan_flags(job, on);
    std::size_t made = 0;
    for (std::size_t stream = 0; stream < job.streams; stream++) {
        made = make_runs(
            {flags + stream * (job.is_in_vectors() ? 1 : job.items), job.items, stride},
            d_envelopes.data()[stream], on);
        const auto own = job.of_stream(stream);
        apply_runs({own.input, own.output, made, stride, d_ramp, d_runs.data(), d_runs.size()},
                   on);
    }
    if (report_runs)
        report_runs(d_runs);
    return made;
}

/// \return the outputs
template <class T>
std::size_t squelch<T>::make_runs(const flag_stream& is_above, envelope& state, const queue& on)
{
    const std::vector<std::size_t>& edges = d_edges.find(is_above, false, on);
    std::size_t input = 0, output = 0;
    d_runs.clear();
    for (std::size_t edge = 0; edge <= edges.size(); edge++) {
        const std::size_t end = edge < edges.size() ? edges[edge] : is_above.count;
        while (input < end) {
            const envelope_run run = state.advance(edge % 2 == 1, end - input, d_ramp.length);
            d_runs.push_back({run, input, output});
            input += run.count;
            output += d_gates && run.first_level == ramp_shape::muted ? 0 : run.count;
        }
    }
    return output;
}

template <class T>
void squelch<T>::apply_runs(runs_job<T> job, const queue& on)
{
    if (!on.where.is_gpu())
        return vectorised([&] { apply_runs_cpu(job); });
    if (!job.count)
        return;
    constexpr std::size_t most_written = 2048;
    const std::size_t bytes = job.nruns * sizeof(placed_run);
    auto* runs = d_device_runs.reserve<placed_run>(on.where, job.nruns);
    if (bytes <= most_written)
        runtime_of(on.where).write(runs, job.runs, bytes, on.stream);
    else // from pageable memory, which is read before the call returns
        copy(on.where, runs, job.runs, bytes, on.stream);
    job.runs = runs;
    if constexpr (CUDSP_HAVE_CUDA)
        apply_runs_cuda(job, on);
}

template class squelch<float>;
template class squelch<cf32>;

} // namespace gr::cudsp::dsp::operations
