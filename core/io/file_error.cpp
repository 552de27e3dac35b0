#include "core/io/file_error.h"

#include "core/base/phrase.h"

#include <QString>
#include <system_error>

namespace carom {

FileError::FileError(std::string_view file, std::string_view cause)
    : std::runtime_error(placed(file, cause)) {}

FileError::FileError(std::string_view file, std::string_view place, std::string_view cause)
    : FileError(file, placed(place, cause)) {}

void report(const Progress& progress, double fraction) {
    if (progress && !progress(fraction)) {
        throw Cancelled();
    }
}

std::string inQuotes(std::string_view text) {
    constexpr std::size_t mostBytes = 60;
    const std::string_view start = text.substr(0, mostBytes);
    QString shown = QString::fromUtf8(start.data(), static_cast<qsizetype>(start.size()));
    if (text.size() > mostBytes) {
        shown.chop(1); // It may be half a character.
        shown += QLatin1String("...");
    }
    for (QChar& character : shown) {
        if (character.category() == QChar::Other_Control) {
            character = u' ';
        }
    }
    return '"' + shown.toStdString() + '"';
}

std::string linePlace(std::size_t line) {
    return phrase("Core", "line %1").with(line);
}

std::string placed(std::string_view place, std::string_view text) {
    return phrase("Core", "%1: %2").with(place, text);
}

std::string systemCause(int errorNumber) {
    return phrase("QIODevice",
                  std::generic_category().message(errorNumber)); // Qt translates the common ones.
}

} // namespace carom
