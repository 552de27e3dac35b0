#include "app/cli/command_line.h"
#include "app/cli/commands.h"
#include "app/cli/progress_bar.h"
#include "app/cli/terminal.h"
#include "core/experiment/names.h"

#include <csignal>

#include <fcntl.h>
#include <unistd.h>

namespace {

/// A closed standard stream would give its number to the first file that is opened, which would then get
/// what was meant for the stream. The placeholder refuses writes.
void holdClosedStreams() {
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
        if (fcntl(stream, F_GETFD) == -1) {
            open("/dev/null", O_RDONLY);
        }
    }
}

} // namespace

int main(int argc, char** argv) {
    using namespace carom::cli;

    holdClosedStreams();
    // A closed pipe or a limit on file size then makes a write fail, which is reported.
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);

    try {
        return runCommandLine(argc, argv);
    } catch (const UsageError& error) {
        say(error.what());
        say("add --help to see the options");
        return 2;
    } catch (const carom::BadQuestion& error) {
        say(error.what());
        return 2;
    } catch (const std::bad_alloc&) {
        say("there is not enough memory for this scene");
    } catch (const std::exception& error) {
        exitIfInterrupted(say);
        say(error.what());
    }
    return 1;
}
