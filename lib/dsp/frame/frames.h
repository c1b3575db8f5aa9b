// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <gr-cudsp/dsp/box_filter_2d.h>
#include <gr-cudsp/dsp/circular_moving_average.h>
#include <gr-cudsp/dsp/convolve_2d.h>
#include <gr-cudsp/dsp/grid_restrict.h>
#include <gr-cudsp/dsp/resize_2d.h>
#include <gr-cudsp/dsp/transpose.h>

#include "dsp/operation/prelude.h"

namespace gr::cudsp::dsp::operations
{

/// Runs a frame_operation. An item is a row, and a step is a frame. Tags stay on their rows if
/// the height is kept, and else move to the frame's first row.
template <class Inner>
class on_frames : public operation
{
    using sample = typename Inner::sample;

public:
    template <class... Arguments>
    explicit on_frames(const placement& at, const Arguments&... arguments)
        : operation(at, {}), d_inner(where(), arguments...)
    {
        const frame_shape in = d_inner.input_frame(), out = d_inner.output_frame();
        d_layout.inputs = one_port<sample>(in.width);
        d_layout.outputs = one_port<sample>(out.width);
        d_layout.step = item_counts{in.height, out.height};
        d_layout.frames = {axes_of(in), axes_of(out)};
        d_layout.has_state = false;
        d_layout.places_tags = in.height != out.height;
    }

    outcome process(const call& piece) final
    {
        d_inner.process(piece.in<sample>(), piece.out<sample>(),
                        piece.ninput_items / d_inner.input_frame().height, piece.stream);
        return piece;
    }

    std::size_t output_of(std::size_t input) const final
    {
        return input / d_inner.input_frame().height * d_inner.output_frame().height;
    }

protected:
    Inner d_inner;

private:
    static std::vector<std::int64_t> axes_of(const frame_shape& frame)
    {
        return {std::int64_t(frame.height), std::int64_t(frame.width)};
    }
};

using box_filter_2d = on_frames<dsp::box_filter_2d>;
using resize_2d = on_frames<dsp::resize_2d>;

template <class T>
class circular_moving_average final : public on_frames<dsp::circular_moving_average<T>>
{
public:
    circular_moving_average(const placement& at, std::int64_t vlen, std::int64_t radius)
        : circular_moving_average::on_frames(at, vlen, radius)
    {
        this->d_layout.frames = {{vlen}, {vlen}};
    }
};

class convolve_2d final : public on_frames<dsp::convolve_2d>
{
public:
    using on_frames::on_frames;

    kernel_2d kernel() const { return d_inner.kernel(); }
    void set_kernel(const kernel_2d& kernel) { d_inner.set_kernel(kernel, stream()); }
};

template <class T>
class transpose final : public on_frames<dsp::transpose<T>>
{
public:
    transpose(const placement& at, std::int64_t width, std::int64_t height)
        : transpose::on_frames(at, width, height)
    {
        this->d_layout.places_tags = true; // even a square's rows are not those that came in
    }
};

template <class T>
class grid_restrict final : public on_frames<dsp::grid_restrict<T>>
{
public:
    grid_restrict(const placement& at, const std::vector<std::int64_t>& shape,
                  std::int64_t order, const std::string& border,
                  const std::optional<std::vector<std::int64_t>>& axes)
        : grid_restrict::on_frames(at, shape, restriction_options{order, border, axes})
    {
        this->d_layout.frames = {shape, output_shape()};
    }

    std::vector<std::int64_t> output_shape() const { return this->d_inner.output_shape(); }
};

} // namespace gr::cudsp::dsp::operations
