// SPDX-License-Identifier: GPL-3.0-or-later
#include "operation.h"
#include "stream_batch.h"

#include <map>

namespace gr::cudsp::python
{

namespace
{

/// An operation that has no description yet.
struct from_recipe final : dsp::operation {
    from_recipe(const dsp::placement& at, stream_operation given, std::size_t vlen)
        : operation(at, {}), inner(std::move(given))
    {
        const auto type = [](sample_type one) {
            return dsp::sample_type{one.letter, one.bytes,
                                    one.letter == 'h' || one.letter == 'b'};
        };
        d_layout.inputs = {type(inner.input), vlen,
                           std::max<std::size_t>(inner.least_inputs, 1),
                           std::max<std::size_t>(inner.most_inputs, 1), inner.most_inputs > 0};
        d_layout.outputs = {type(inner.output), std::max<std::size_t>(inner.vector_length, 1),
                            1, std::max<std::size_t>(inner.outputs, 1), inner.outputs > 0};
        d_layout.step->ninput_items = inner.step / vlen;
        d_layout.makes_vectors = inner.vector_length;
        if (inner.frame)
            d_layout.frames = {*inner.frame, inner.output_frame.value()};
        d_layout.has_state = !inner.frame || inner.frame->empty();
    }

    dsp::item_counts plan(dsp::item_counts most) override
    {
        return {most.ninput_items, inner.outputs_for(most.ninput_items * d_layout.inputs.vlen) /
                                       d_layout.outputs.vlen};
    }

    dsp::outcome process(const dsp::call& piece) override
    {
        inner.process({piece.inputs, piece.ninputs, piece.ninput_items * d_layout.inputs.vlen,
                       piece.outputs, piece.noutput_items * d_layout.outputs.vlen,
                       piece.stream});
        return piece;
    }

    void reset() override { inner.reset(stream()); }
    using operation::stream;

    stream_operation inner;
};

} // namespace

PYBIND11_MODULE(_bindings, module)
{
    bind_stream_batch(module);
    py::class_<recipe>(module, "recipe")
        .def_readonly("has_fresh_seed", &recipe::has_fresh_seed)
        .def("maker", [](const recipe& self, char letter) {
            return operation_maker{[=](const dsp::placement& at) {
                return std::make_unique<from_recipe>(at, self.build(at.where, letter, at.row),
                                                     self.vlen);
            }};
        });
    bind_links(module);
    bind_rays(module);
    bind_moving_links(module);
    bind_channels(module);
    py::module_ recipes = module.def_submodule("recipes");
    bind_filters(recipes);
    bind_spectral(recipes);
    bind_frames(recipes);
}

} // namespace gr::cudsp::python
