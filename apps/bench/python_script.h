// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <string>
#include <vector>

namespace gr::cudsp::bench
{

/// Of a file such as "bin/cudsp-channel", in the prefix that holds this program.
std::string installed_path(const std::string& relative);

/// Runs a program, whose words stay as they are, and returns what it prints.
std::string run_program(const std::vector<std::string>& words);

/// The same for one of the benchmark's scripts.
std::string run_script(const std::string& python, const std::string& script,
                       const std::vector<std::string>& arguments);

} // namespace gr::cudsp::bench
