// SPDX-License-Identifier: GPL-3.0-or-later
#include "bindings.h"
#include "stream_batch.h"

#include "dsp/spectral/fft/cufft_files.h"

namespace gr::cudsp::python
{

PYBIND11_MODULE(_bindings, module)
{
    bind_stream_batch(module);
    auto link = bind_links(module);
    bind_rays(module);
    bind_sites(module, link);
    bind_moving_links(module);
    bind_channels(module);
    module.def("_set_cufft_folders", &dsp::set_cufft_folders);
    module.def("_cufft_files", &dsp::cufft_files);
}

} // namespace gr::cudsp::python
