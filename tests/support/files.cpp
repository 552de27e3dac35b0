#include "tests/support/files.h"

#include <fstream>
#include <sstream>

namespace carom::test {

std::string contentOf(const std::string& path) {
    std::ostringstream content;
    content << std::ifstream(path, std::ios::binary).rdbuf();
    return content.str();
}

std::string fixturePath(std::string_view name) {
    return CAROM_SOURCE_DIR "/tests/fixtures/" + std::string(name);
}

std::vector<QStringList> csvCells(const std::string& text) {
    std::vector<QStringList> rows;
    for (const QString& line : QString::fromStdString(text).split('\n', Qt::SkipEmptyParts)) {
        rows.push_back(line.split(','));
    }
    return rows;
}

QString fileErrorOf(const std::function<void()>& action) {
    try {
        action();
    } catch (const FileError& error) {
        return QString::fromUtf8(error.what());
    }
    return "no error";
}

std::string Folder::path(std::string_view name) const {
    return folder_.path().toStdString() + '/' + std::string(name);
}

std::string Folder::write(std::string_view name, std::string_view content) const {
    std::ofstream(path(name), std::ios::binary) << content;
    return path(name);
}

QStringList Folder::names() const {
    return QDir(folder_.path())
        .entryList(QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot, QDir::Name);
}

} // namespace carom::test
