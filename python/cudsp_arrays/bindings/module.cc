// SPDX-License-Identifier: GPL-3.0-or-later
#include "bindings.h"
#include "stream_batch.h"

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
}

} // namespace gr::cudsp::python
