// SPDX-License-Identifier: GPL-3.0-or-later
// The block behind cudsp.sync_block and its kin, which python_blocks.py completes.
#include "binding.h"

#include <dlpack/dlpack.h>
#include <gnuradio/block_detail.h>

#include <shared_mutex>

namespace gr::cudsp::python
{

namespace
{

/// A port's items in one call, for from_dlpack(). It keeps the memory valid.
struct port_view {
    DLTensor tensor;
    std::vector<std::int64_t> shape;
    std::shared_ptr<void> owner;

    py::capsule to_dlpack() const
    {
        auto* held =
            new std::pair<port_view, DLManagedTensor>{*this, {tensor, nullptr, nullptr}};
        DLManagedTensor& managed = held->second;
        managed.dl_tensor.shape = held->first.shape.data();
        managed.manager_ctx = held;
        managed.deleter = [](DLManagedTensor* self) {
            delete static_cast<decltype(held)>(self->manager_ctx);
        };
        // A consumer renames the capsule, and then calls the deleter itself.
        return py::reinterpret_steal<py::capsule>(
            PyCapsule_New(&managed, "dltensor", [](PyObject* capsule) {
                if (!PyCapsule_IsValid(capsule, "dltensor"))
                    return;
                auto* unused =
                    static_cast<DLManagedTensor*>(PyCapsule_GetPointer(capsule, "dltensor"));
                unused->deleter(unused);
            }));
    }
};

/// Once the interpreter begins to close, a thread that asks for the GIL is killed.
struct interpreter_gate {
    std::shared_mutex in_use;
    std::atomic<bool> is_closed = false;
};

interpreter_gate& gate()
{
    static auto* lasting = new interpreter_gate;
    return *lasting;
}

class python_block final : public block
{
public:
    /// The type code and bits of DLPack, and the shape of an item.
    using port_type = std::tuple<std::uint8_t, std::uint8_t, std::vector<std::int64_t>>;

    python_block(const std::string& name, const gr::io_signature::sptr& inputs,
                 const gr::io_signature::sptr& outputs, const dsp::device& where,
                 bool is_general)
        : block(name, inputs, outputs, where), d_each(is_general ? &count_each_port() : nullptr)
    {
        keep_own_thread();
    }

    using gr::block::add_item_tag;
    using gr::block::get_tags_in_range;
    using gr::block::set_history;

    /// The Python object, which owns this block in turn. The collector frees the pair once no
    /// flowgraph holds the block.
    py::object owner;

    std::vector<port_type> input_types, output_types;

    bool start() override
    {
        block::start();
        guarded([this] {
            d_buffers = hold_buffers();
            in_python([this](py::gil_scoped_acquire& gil) {
                // The libraries keep their current stream, and their plans, in the thread's
                // state.
                gil.inc_ref();
                d_has_begun = true;
                owner.attr("_begin")(reinterpret_cast<std::uintptr_t>(stream()));
            });
        });
        return true;
    }

    bool stop() override
    {
        block::stop();
        if (std::exchange(d_has_begun, false)) {
            try {
                in_python([this](py::gil_scoped_acquire& gil) {
                    gil.dec_ref();
                    owner.attr("_end")();
                });
            } catch (const std::exception&) {
                guarded(
                    [failure = std::current_exception()] { std::rethrow_exception(failure); });
            }
        }
        d_buffers = nullptr;
        return true;
    }

    void listen_on(const pmt::pmt_t& port)
    {
        set_msg_handler(port, [this, port](const pmt::pmt_t& message) {
            guarded([&] { in_python([&](auto&) { owner.attr("_handle")(port, message); }); });
        });
    }

    void process(const call& piece) override
    {
        std::int64_t made = WORK_DONE;
        in_python([&](auto&) {
            const py::list inputs =
                views(input_types, piece.inputs, piece.ninputs, [&](std::size_t port) {
                    return (d_each ? d_each->waiting[port] : piece.ninput_items) + history() -
                           1;
                });
            const py::list outputs = views(output_types, piece.outputs, piece.noutputs,
                                           [&](std::size_t) { return piece.noutput_items; });
            made = owner.attr("_work")(inputs, outputs, piece.noutput_items)
                       .template cast<std::int64_t>();
            if (d_each) {
                d_each->taken = owner.attr("_taken").template cast<counts>();
                d_each->made = owner.attr("_made").template cast<counts>();
            }
        });
        if (made == WORK_DONE)
            finish();
        const std::size_t items = std::max<std::int64_t>(made, 0);
        shorten({piece.ninputs ? items * relative_rate_d() / relative_rate_i() : 0, items});
    }

private:
    using counts = std::vector<std::size_t>;

    std::size_t ninput_items_required() override
    {
        if (!d_each)
            return block::ninput_items_required();
        d_each->needed.assign(detail()->ninputs(), 0);
        if (d_has_begun) // forecast() may rely on start()
            in_python([this](auto&) {
                d_each->needed = owner.attr("_needs")(output_multiple(), d_each->needed.size())
                                     .template cast<counts>();
            });
        return 1;
    }

    /// The order of locks is the block's, then the GIL. Python's errors become their
    /// tracebacks.
    template <class Action>
    void in_python(const Action& action)
    {
        if (gate().is_closed)
            return;
        const std::shared_lock open(gate().in_use);
        if (gate().is_closed)
            return;
        py::gil_scoped_acquire gil;
        try {
            action(gil);
        } catch (const py::error_already_set& failure) {
            const py::object trace = failure.trace() ? failure.trace() : py::none();
            const py::object lines =
                py::module_::import("traceback")
                    .attr("format_exception")(failure.type(), failure.value(), trace);
            throw std::runtime_error(
                py::bytes(py::str("").attr("join")(lines).attr("encode")("utf-8", "replace")));
        }
    }

    template <class Items>
    py::list views(const std::vector<port_type>& types, const void* const* arrays,
                   std::size_t ports, const Items& items_on) const
    {
        py::list all;
        for (std::size_t port = 0; port < ports; port++) {
            auto [code, bits, shape] = types[std::min(port, types.size() - 1)];
            shape.insert(shape.begin(), std::int64_t(items_on(port)));
            const DLDevice place{where().is_gpu() ? kDLCUDA : kDLCPU,
                                 std::max(where().index(), 0)};
            all.append(port_view{{const_cast<void*>(arrays[port]),
                                  place,
                                  int(shape.size()),
                                  {code, bits, 1},
                                  nullptr,
                                  nullptr,
                                  0},
                                 shape,
                                 d_buffers});
        }
        return all;
    }

    port_counts* d_each; ///< null unless it is a basic_block
    std::shared_ptr<void> d_buffers;
    bool d_has_begun = false;
};

/// The block of a Python wrapper, if that is the only thing to hold it.
python_block* unconnected(PyObject* wrapper)
{
    const auto held = reinterpret_cast<py::detail::instance*>(wrapper)->get_value_and_holder();
    if (!held.holder_constructed())
        return nullptr;
    const auto& holder = held.holder<std::shared_ptr<python_block>>();
    return holder.use_count() == 1 ? holder.get() : nullptr;
}

void make_collectable(PyHeapTypeObject* heap_type)
{
    PyTypeObject& type = heap_type->ht_type;
    type.tp_flags |= Py_TPFLAGS_HAVE_GC;
    type.tp_traverse = [](PyObject* wrapper, visitproc visit, void* arg) {
        if (const python_block* one = unconnected(wrapper))
            Py_VISIT(one->owner.ptr());
        return 0;
    };
    type.tp_clear = [](PyObject* wrapper) {
        if (python_block* one = unconnected(wrapper))
            one->owner = py::object();
        return 0;
    };
}

std::vector<gr::tag_t> tags_in_range(python_block& self, unsigned port, std::uint64_t start,
                                     std::uint64_t end, const pmt::pmt_t& key)
{
    std::vector<gr::tag_t> tags;
    if (key)
        self.get_tags_in_range(tags, port, start, end, key);
    else
        self.get_tags_in_range(tags, port, start, end);
    return tags;
}

} // namespace

void bind_python_block(py::module_& module)
{
    py::class_<port_view>(module, "_port_view")
        // Its stream is the library's current one, so there is nothing to wait for.
        .def("__dlpack__", [](const port_view& view, const py::args&,
                              const py::kwargs&) { return view.to_dlpack(); })
        .def("__dlpack_device__",
             [](const port_view& view) {
                 return std::pair{int(view.tensor.device.device_type),
                                  view.tensor.device.device_id};
             })
        .def("to_numpy", [](const py::object& self, const py::dtype& type) {
            const auto& view = self.cast<const port_view&>();
            return py::array(type, view.shape, view.tensor.data, self);
        });

    py::class_<python_block, gr::block, gr::basic_block, std::shared_ptr<python_block>> bound(
        module, "_python_block", py::custom_type_setup(make_collectable));
    add_base_methods(bound);
    bound
        .def(py::init([](const std::string& name, const gr::io_signature::sptr& inputs,
                         const gr::io_signature::sptr& outputs, const std::string& device,
                         bool is_general) {
            const py::gil_scoped_release released;
            return gnuradio::make_block_sptr<python_block>(name, inputs, outputs,
                                                           choose_device(device), is_general);
        }))
        .def_readwrite("_owner", &python_block::owner)
        .def_readwrite("_input_types", &python_block::input_types)
        .def_readwrite("_output_types", &python_block::output_types)
        .def("_tags_in_range", tags_in_range)
        .def("_add_tag", [](python_block& self, unsigned port,
                            const gr::tag_t& tag) { self.add_item_tag(port, tag); })
        .def("_listen_on", &python_block::listen_on)
        .def("set_history", &python_block::set_history, "history"_a);

    module.def("_settle_for_cpu",
               [](const std::string& cause) { settle_for_cpu(dsp::unsuitable_device(cause)); });
    module.def("_is_automatic",
               [](const std::string& name) { return dsp::device(name).is_automatic(); });
    py::module_::import("atexit").attr("register")(py::cpp_function(
        [] {
            gate().is_closed = true;
            const std::lock_guard all_have_left(gate().in_use);
        },
        unlocked));
}

} // namespace gr::cudsp::python
