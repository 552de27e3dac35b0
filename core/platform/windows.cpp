// The programs' manifest makes UTF-8 their code page, so arguments and the narrow calls are in UTF-8.

#include "core/platform/system.h"

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <map>
#include <regex>

#include <fcntl.h>
#include <io.h>
#include <windows.h>

namespace carom::platform {
namespace {

/// 0 for none.
UINT codePageOf(std::string name) {
    std::erase_if(name, [](unsigned char letter) { return std::isalnum(letter) == 0; });
    std::ranges::transform(name, name.begin(), [](char letter) { return std::tolower(letter); });
    std::smatch parts;
    if (std::regex_match(name, parts, std::regex("(windows|cp|ibm)([0-9]{3,4})|iso8859([0-9]{1,2})"))) {
        return parts[2].matched ? std::stoi(parts[2]) : 28590 + std::stoi(parts[3]);
    }
    static const std::map<std::string, UINT> named{{"big5", 950},  {"euccn", 936},       {"eucjp", 20932},
                                                   {"euckr", 949}, {"gb18030", 54936},   {"gb2312", 936},
                                                   {"gbk", 936},   {"koi8r", 20866},     {"koi8u", 21866},
                                                   {"sjis", 932},  {"macintosh", 10000}, {"shiftjis", 932}};
    return named.contains(name) ? named.at(name) : 0;
}

} // namespace

void adviseHugePages(void* /*block*/, std::size_t /*bytes*/) {} // They need a privilege that users lack.

bool namesIgnoreCase() {
    return true;
}

std::string_view nullDevice() {
    return "NUL";
}

std::optional<std::pair<std::uint64_t, std::uint64_t>> fileIdentity(const std::string& path) {
    const bool isStream = path == "-" || path == "/dev/stdin";
    HANDLE file = isStream
                      ? GetStdHandle(path == "-" ? STD_OUTPUT_HANDLE : STD_INPUT_HANDLE)
                      : CreateFileA(path.c_str(), 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                                    nullptr, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, nullptr);
    BY_HANDLE_FILE_INFORMATION about{};
    const bool isKnown = GetFileType(file) == FILE_TYPE_DISK && GetFileInformationByHandle(file, &about) != 0;
    if (!isStream && file != INVALID_HANDLE_VALUE) {
        CloseHandle(file);
    }
    const std::uint64_t index = std::uint64_t{about.nFileIndexHigh} << 32 | about.nFileIndexLow;
    if (!isKnown || index == 0) { // Some network disks number no files.
        return std::nullopt;
    }
    return std::pair(about.dwVolumeSerialNumber, index);
}

int writeAccessError(const std::string& path) {
    return _access(path.c_str(), W_OK) == 0 || errno == ENOENT ? 0 : errno;
}

void startWriteBack(int /*descriptor*/, std::uint64_t /*offset*/) {} // Windows starts by itself.

int syncError(int descriptor) {
    return _commit(descriptor) == 0 ? 0 : EIO;
}

int folderSyncError(const std::string& /*folder*/) {
    return 0; // NTFS journals a rename.
}

std::optional<std::u16string> decode(const std::string& encoding, std::string_view bytes) {
    const UINT page = codePageOf(encoding);
    if (page == 0 || IsValidCodePage(page) == 0) {
        return std::nullopt;
    }
    std::u16string text;
    std::wstring wide;
    // By lines, since Windows does not say which byte is bad.
    while (!bytes.empty()) {
        const std::string line(bytes.substr(0, std::min(bytes.find('\n'), bytes.size() - 1) + 1));
        const auto size = static_cast<int>(line.size());
        wide.resize(line.size());
        wide.resize(MultiByteToWideChar(page, MB_ERR_INVALID_CHARS, line.data(), size, wide.data(), size));
        text.append(wide.begin(), wide.end());
        for (const char byte : wide.empty() ? std::string_view(line) : "") {
            text += (byte & 0x80) == 0 ? static_cast<char16_t>(byte) : u'\ufffd';
        }
        bytes.remove_prefix(line.size());
    }
    return text;
}

void inPlainLocale(const std::function<void()>& work) {
    work(); // Qt leaves the C locale in force here.
}

void prepareStandardStreams() {
    // A program with a window starts with no console, and with only the streams that were redirected.
    if (AttachConsole(ATTACH_PARENT_PROCESS) != 0) {
        for (std::FILE* stream : {stdout, stderr}) {
            if (_fileno(stream) < 0 || _get_osfhandle(_fileno(stream)) < 0) {
                std::freopen("CONOUT$", "w", stream);
            }
        }
    }
    for (std::FILE* stream : {stdin, stdout, stderr}) {
        _setmode(_fileno(stream), _O_BINARY);
    }
    // Unbuffered, they would give a console one byte at a time, which is half a character.
    std::setvbuf(stdout, nullptr, _IOFBF, 1 << 14);
    std::setvbuf(stderr, nullptr, _IOFBF, 1 << 14);
    // The console outlives this program, and gets its code page back.
    static const UINT pageBefore = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    std::atexit([] {
        std::fflush(nullptr);
        SetConsoleOutputCP(pageBefore);
    });
}

bool isStandardErrorATerminal() {
    DWORD mode = 0;
    return GetConsoleMode(GetStdHandle(STD_ERROR_HANDLE), &mode) != 0;
}

void handleInterruptsWith(void (*handler)(int)) {
    std::signal(SIGINT, handler);
    std::signal(SIGBREAK, handler);
}

} // namespace carom::platform
