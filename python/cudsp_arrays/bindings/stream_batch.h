// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "device/card.h"
#include "dsp/operation/array_runner.h"
#include "dsp/operation/batch.h"
#include "shared/any_values.h"

#include <mutex>

namespace gr::cudsp::python
{

void bind_stream_batch(py::module_& module);

template <class T>
T* pointer(std::uintptr_t address)
{
    return reinterpret_cast<T*>(address); // NOLINT(performance-no-int-to-ptr)
}

/// An operation's type and arguments. Its device, and the number of its streams, come later.
struct operation_maker {
    dsp::operation_factory make;
    const dsp::operation_description* description = nullptr;
};

/// The streams of one array operation. Any thread may use it, on any CUDA stream, which Python
/// gives as a number.
class stream_batch
{
public:
    /// \param gpu negative for the CPU
    stream_batch(const operation_maker& maker, int gpu, std::size_t streams);

    const dsp::io_layout& layout() const { return d_streams->layout(); }
    std::size_t held() const { return d_runner.held(); }
    std::size_t outputs_for(std::size_t count) { return d_runner.outputs_for(count); }

    /// As array_runner's. `room` is what outputs_for() gave.
    std::size_t run(std::uintptr_t input, std::size_t ports, std::size_t count,
                    std::uintptr_t output, std::size_t room, std::uintptr_t stream);

    void reset(std::uintptr_t stream);

    /// Calls a described method for every stream, and returns the first one's result.
    py::object invoke(std::uintptr_t stream, const std::string& method, const py::tuple& given);

    /// Hold the result while using streams(), which then work on this CUDA stream.
    std::unique_lock<std::mutex> take_turn(std::uintptr_t stream);
    dsp::batch& streams() { return *d_streams; }

private:
    const dsp::operation_description* d_description;
    std::unique_ptr<dsp::batch> d_streams;
    dsp::array_runner d_runner;
    std::mutex d_mutex;
    dsp::stream_handle d_stream = nullptr;
    bool d_has_run = false;
};

} // namespace gr::cudsp::python
