// SPDX-License-Identifier: GPL-3.0-or-later
#include <gr-cudsp/box_filter_2d.h>
#include <gr-cudsp/circular_moving_average.h>
#include <gr-cudsp/convolve_2d.h>
#include <gr-cudsp/dsp/box_filter_2d.h>
#include <gr-cudsp/dsp/circular_moving_average.h>
#include <gr-cudsp/dsp/resize_2d.h>
#include <gr-cudsp/dsp/transpose.h>
#include <gr-cudsp/grid_restrict.h>
#include <gr-cudsp/resize_2d.h>
#include <gr-cudsp/transpose.h>

#include "blocks/frame/frame_block.h"

namespace gr::cudsp
{
namespace
{

template <class Operation, class Block, class... Arguments>
auto make_with(const char* name, const std::string& device, const Arguments&... arguments)
{
    return make_on(device, [&](const dsp::device& where) {
        return gnuradio::make_block_sptr<Block>(name, Operation(where, arguments...));
    });
}

/// A block with no methods of its own.
template <class Operation, class Interface, class... Arguments>
auto make_plain(const char* name, const std::string& device, const Arguments&... arguments)
{
    return make_with<Operation, frame_block<Interface, Operation>>(name, device, arguments...);
}

struct convolve_block final : frame_block<convolve_2d_vff, dsp::convolve_2d> {
    using frame_block::frame_block;

    dsp::kernel_2d kernel() const override
    {
        return locked([&] { return d_operation.kernel(); });
    }

    void set_kernel(const dsp::kernel_2d& kernel) override
    {
        locked([&] { d_operation.set_kernel(kernel, stream()); });
    }
};

template <class T>
struct restrict_block final : frame_block<grid_restrict<T>, dsp::grid_restrict<T>> {
    using restrict_block::frame_block::frame_block;

    std::vector<std::int64_t> output_shape() const override
    {
        return this->d_operation.output_shape();
    }
};

template <class T>
class circular_block final : public circular_moving_average<T>
{
public:
    circular_block(const char* name, dsp::circular_moving_average<T>&& operation)
        : circular_moving_average<T>(name, input_rows(operation), output_rows(operation),
                                     operation.where()),
          d_operation(std::move(operation))
    {
    }

    void process(const call& piece) override
    {
        d_operation.process(piece.in<T>(), piece.out<T>(), piece.noutput_items, piece.stream);
    }

private:
    dsp::circular_moving_average<T> d_operation;
};

} // namespace

template <class T>
auto circular_moving_average<T>::make(std::int64_t vlen, std::int64_t radius,
                                      const std::string& device) -> sptr
{
    return make_with<dsp::circular_moving_average<T>, circular_block<T>>(
        "circular_moving_average", device, vlen, radius);
}

box_filter_2d_vff::sptr box_filter_2d_vff::make(std::int64_t width, std::int64_t height,
                                                std::int64_t radius, const std::string& border,
                                                const std::string& device)
{
    return make_plain<dsp::box_filter_2d, box_filter_2d_vff>("box_filter_2d", device, width,
                                                             height, radius, border);
}

convolve_2d_vff::sptr convolve_2d_vff::make(std::int64_t width, std::int64_t height,
                                            const dsp::kernel_2d& kernel,
                                            const std::string& border,
                                            const std::string& device)
{
    return make_with<dsp::convolve_2d, convolve_block>("convolve_2d", device, width, height,
                                                       kernel, border);
}

resize_2d_vff::sptr resize_2d_vff::make(std::int64_t width, std::int64_t height,
                                        std::int64_t out_width, std::int64_t out_height,
                                        const std::string& device)
{
    return make_plain<dsp::resize_2d, resize_2d_vff>("resize_2d", device, width, height,
                                                     out_width, out_height);
}

template <class T>
typename transpose<T>::sptr transpose<T>::make(std::int64_t width, std::int64_t height,
                                               const std::string& device)
{
    const auto made =
        make_plain<dsp::transpose<T>, transpose>("transpose", device, width, height);
    made->move_tags_to_first_row(); // even a square frame's rows are not the rows that came in
    return made;
}

template <class T>
typename grid_restrict<T>::sptr grid_restrict<T>::make(const std::vector<std::int64_t>& shape,
                                                       const dsp::restriction_options& options,
                                                       const std::string& device)
{
    return make_with<dsp::grid_restrict<T>, restrict_block<T>>("grid_restrict", device, shape,
                                                               options);
}

template class circular_moving_average<float>;
template class circular_moving_average<gr_complex>;

template class transpose<float>;
template class transpose<double>;
template class transpose<std::complex<float>>;
template class transpose<std::complex<double>>;

template class grid_restrict<float>;
template class grid_restrict<double>;
template class grid_restrict<std::complex<float>>;
template class grid_restrict<std::complex<double>>;

} // namespace gr::cudsp
