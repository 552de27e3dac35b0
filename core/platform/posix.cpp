#include "core/platform/system.h"

#include <cerrno>
#include <clocale>
#include <csignal>
#include <memory>

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

namespace carom::platform {

bool namesIgnoreCase() {
    return false;
}

std::string_view nullDevice() {
    return "/dev/null";
}

std::optional<std::pair<std::uint64_t, std::uint64_t>> fileIdentity(const std::string& path) {
    struct stat status {};
    if ((path == "-" ? fstat(STDOUT_FILENO, &status) : stat(path.c_str(), &status)) != 0) {
        return std::nullopt;
    }
    return std::pair(status.st_dev, status.st_ino);
}

int writeAccessError(const std::string& path) {
    return access(path.c_str(), W_OK) == 0 || errno == ENOENT ? 0 : errno;
}

int syncError(int descriptor) {
    // Some file systems cannot sync, which is no error.
    return fsync(descriptor) == 0 || errno == EINVAL || errno == ENOTSUP ? 0 : errno;
}

int folderSyncError(const std::string& folder) {
    const int descriptor = open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (descriptor < 0) {
        return 0; // A folder that may be written but not read cannot be synced.
    }
    const int error = syncError(descriptor);
    close(descriptor);
    return error;
}

void inPlainLocale(const std::function<void()>& work) {
    const auto restore = [](locale_t previous) { freelocale(uselocale(previous)); };
    const std::unique_ptr<std::remove_pointer_t<locale_t>, decltype(restore)> previous(
        uselocale(newlocale(LC_ALL_MASK, "C", nullptr)), restore);
    work();
}

void prepareStandardStreams() {
    // A closed stream would give its number to the first file that is opened, which would then get what was
    // meant for the stream. The placeholder refuses writes.
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
        if (fcntl(stream, F_GETFD) == -1) {
            open("/dev/null", O_RDONLY);
        }
    }
    // A closed pipe or a limit on file size then makes a write fail, and does not end the program.
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
}

bool isStandardErrorATerminal() {
    return isatty(STDERR_FILENO) == 1;
}

void handleInterruptsWith(void (*handler)(int)) {
    struct sigaction action {};
    action.sa_handler = handler;
    action.sa_flags = static_cast<int>(SA_RESETHAND); // A second Ctrl-C ends a job that is stuck on a pipe.
    for (const int signal : {SIGINT, SIGTERM}) {
        // A shell ignores Ctrl-C for its background jobs, and that must hold.
        struct sigaction present {};
        if (sigaction(signal, nullptr, &present) == 0 && present.sa_handler != SIG_IGN) {
            sigaction(signal, &action, nullptr);
        }
    }
}

} // namespace carom::platform
