#pragma once

namespace carom::cli {

/// Runs the command that the arguments name, or prints help. Throws UsageError, and whatever the command
/// throws.
void runCommandLine(int argc, char** argv);

} // namespace carom::cli
