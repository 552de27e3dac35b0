#pragma once

#include <QJsonArray>
#include <QJsonObject>

#include <functional>

class QWidget;

// The way to and from the page's scripts, in app/web/page.
namespace carom::page {

/// Calls a function of `pageCalls`.
QJsonValue call(const char* name, const QJsonArray& arguments = {});

/// For a call that reads the editor's memory.
inline QJsonValue addressOf(const void* bytes) {
    return static_cast<double>(reinterpret_cast<std::uintptr_t>(bytes));
}

using Handler = std::function<QJsonValue(const QJsonObject&)>;

/// For what the page `send`s under this name, in place of any earlier handler.
void answer(const QString& name, Handler handler);

/// The same where the page needs no answer.
void on(const QString& name, std::function<void(const QJsonObject&)> listener);

/// Gives `then` the path of a file that the page has taken from the user, or says why there is none.
void takeUpload(QWidget* parent, const QJsonObject& upload, const std::function<void(const QString&)>& then);

} // namespace carom::page
