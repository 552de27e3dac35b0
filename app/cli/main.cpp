#include "app/cli/command_line.h"
#include "app/cli/commands.h"
#include "app/cli/progress_bar.h"
#include "app/cli/terminal.h"
#include "core/experiment/names.h"
#include "core/platform/system.h"

int main(int argc, char** argv) {
    using namespace carom::cli;

    carom::platform::prepareStandardStreams();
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
