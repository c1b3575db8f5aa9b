// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <string>
#include <vector>

namespace gr::cudsp::bench
{

/// Runs one of the benchmark's scripts, with no shell, and returns what it prints.
std::string run_script(const std::string& python, const std::string& script,
                       const std::vector<std::string>& arguments);

} // namespace gr::cudsp::bench
