#pragma once

namespace carom::cli {

/// Runs the command that the arguments name, or prints help, and gives the exit status. Throws UsageError,
/// and whatever the command throws.
int runCommandLine(int argc, char** argv);

} // namespace carom::cli
