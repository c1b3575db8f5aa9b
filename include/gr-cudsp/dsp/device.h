// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <gr-cudsp/api.h>

#include <memory>
#include <stdexcept>
#include <string>
#include <vector>

struct CUstream_st;

namespace gr::cudsp::dsp
{

/// A cudaStream_t, named without CUDA's headers. The CPU ignores it.
using stream_handle = CUstream_st*;

/// A GPU that works lacks something that was asked of it, such as a library.
struct CUDSP_API unsuitable_device : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// What it lacks is room.
struct CUDSP_API out_of_memory : unsuitable_device {
    using unsuitable_device::unsuitable_device;
};

/// Where an operation runs and keeps its state: the CPU or one GPU.
class CUDSP_API device
{
public:
    /**
     * \param name "cpu", "cuda", "cuda:N", or "auto": the value of CUDSP_DEVICE if that is
     *             set, else the first GPU that works and has room, else the CPU.
     * \throws std::invalid_argument for any other name
     * \throws std::runtime_error, with the cause, if a GPU asked for by name cannot be used
     */
    explicit device(const std::string& name = "auto");

    static device cpu() { return device(-1); }

    /// The CPU, then every GPU that this build can run on.
    static std::vector<device> usable();

    /// Why "auto" would find no GPU now; empty if it would find one.
    static std::string why_no_gpu();

    bool is_gpu() const { return d_index >= 0; }

    /// The CUDA device number; -1 for the CPU.
    int index() const { return d_index; }

    /// "cpu" or "cuda:N".
    std::string name() const;

    /// The maker's name for the card or processor.
    std::string model() const;

    /// True if "auto" made the choice.
    bool is_automatic() const { return d_automatic; }

    /// True if "auto" found no GPU and settled for the CPU.
    bool is_fallback() const { return d_automatic && d_index == -1; }

    /// The memory now held by all that was allocated through this object or a copy of it.
    std::size_t held_bytes() const;

    /// `memory`, counted in held_bytes() for as long as it lives.
    std::shared_ptr<void> hold(std::shared_ptr<void> memory, std::size_t bytes) const;

    bool operator==(const device& other) const { return d_index == other.d_index; }
    bool operator!=(const device& other) const { return d_index != other.d_index; }

private:
    struct ledger;

    explicit device(int index);

    int d_index = -1;
    bool d_automatic = false;
    std::shared_ptr<ledger> d_ledger;
};

/// Makes a GPU current on this thread, and gives the thread its own back afterwards. For the
/// CPU it does nothing.
class CUDSP_API device_scope
{
public:
    explicit device_scope(const device& where);
    ~device_scope();
    device_scope(const device_scope&) = delete;
    device_scope& operator=(const device_scope&) = delete;

private:
    void* d_previous = nullptr;
};

} // namespace gr::cudsp::dsp
