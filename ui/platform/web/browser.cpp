#include "ui/platform/host.h"
#include "ui/platform/web/page.h"

#include <QFileInfo>
#include <QPointer>
#include <QWidget>

#include <array>

namespace carom::host {

bool isBrowser() {
    return true;
}

void askOpenPath(QWidget* parent, const QString& /*title*/, const QString& /*folder*/,
                 const QString& /*filter*/, const WithPath& then) {
    // No filter, since a tablet's browser greys out every file of a type that it does not know.
    page::on("chosen", [=](const QJsonObject& upload) { page::takeUpload(parent, upload, then); });
    page::call("chooseFile");
}

void askSavePath(QWidget* /*parent*/, const QString& /*title*/, const QString& suggestion,
                 const QString& /*filter*/, const QStringList& /*suffixes*/, const WithPath& then) {
    then(QFileInfo(suggestion).fileName());
}

void deliver(const QString& path) {
    page::call("download", {path});
}

void refreshClipboard(QWidget* parent, const std::function<void()>& then) {
    page::on("clipboardRead", [parent = QPointer(parent), then](const QJsonObject&) {
        if (parent) {
            then();
        }
    });
    page::call("readClipboard");
}

void completeLink(QWidget* /*parent*/, const QString& fragment,
                  const std::function<void(const QString&)>& then) {
    then(page::call("showFragment", {fragment}).toString());
}

QKeySequence usableKeys(const QKeySequence& keys) {
    constexpr auto others = std::to_array<std::pair<QKeyCombination, QKeyCombination>>({
        {Qt::CTRL | Qt::Key_N, Qt::ALT | Qt::Key_N},
        {Qt::CTRL | Qt::Key_T, Qt::ALT | Qt::Key_T},
        {Qt::CTRL | Qt::SHIFT | Qt::Key_C, Qt::ALT | Qt::Key_C},
        {Qt::CTRL | Qt::SHIFT | Qt::Key_E, Qt::ALT | Qt::Key_M},
        {Qt::Key_F11, Qt::ALT | Qt::Key_P},
    });
    for (const auto& [kept, other] : others) {
        if (keys == QKeySequence(kept)) {
            return other;
        }
    }
    return keys;
}

} // namespace carom::host
