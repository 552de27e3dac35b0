#pragma once

#include "core/io/file_error.h"

#include <QStringList>
#include <QTemporaryDir>

namespace carom::test {

/// Empty if there is no such file.
std::string contentOf(const std::string& path);

/// The path of a file in tests/fixtures.
std::string fixturePath(std::string_view name);

/// The cells of CSV text that has no quotes.
std::vector<QStringList> csvCells(const std::string& text);

/// The message of the FileError that `action` throws; "no error" if it throws none.
QString fileErrorOf(const std::function<void()>& action);

/// A folder that goes away with the test.
class Folder {
public:
    std::string path(std::string_view name = {}) const;
    /// Returns the file's path.
    std::string write(std::string_view name, std::string_view content) const;
    std::string read(std::string_view name) const { return contentOf(path(name)); }
    /// Sorted, with hidden files.
    QStringList names() const;

private:
    QTemporaryDir folder_;
};

} // namespace carom::test

/// Fails the test unless the QString `text` contains `part`.
#define CAROM_CONTAINS(text, part)                                                                           \
    do {                                                                                                     \
        const QString& wholeText = (text);                                                                   \
        QVERIFY2(wholeText.contains(part), qPrintable(wholeText));                                           \
    } while (false)
