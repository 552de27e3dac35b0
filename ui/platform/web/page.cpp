#include "ui/platform/web/page.h"

#include "core/io/file_limits.h"
#include "ui/widgets/dialogs.h"

#include <QCoreApplication>
#include <QJsonDocument>

#include <cstdlib>
#include <map>

/// In page.js. Both texts are JSON lists, and the result is the caller's to free.
extern "C" char* caromCallPage(const char* name, const char* arguments);

namespace carom::page {
namespace {

struct Upload {
    Q_DECLARE_TR_FUNCTIONS(Upload)
};

std::map<QString, Handler>& handlers() {
    static std::map<QString, Handler> all;
    return all;
}

} // namespace

QJsonValue call(const char* name, const QJsonArray& arguments) {
    char* result = caromCallPage(name, QJsonDocument(arguments).toJson(QJsonDocument::Compact).constData());
    const QJsonValue value = QJsonDocument::fromJson(result).array().at(0);
    std::free(result);
    return value;
}

void answer(const QString& name, Handler handler) {
    handlers()[name] = std::move(handler);
}

void on(const QString& name, std::function<void(const QJsonObject&)> listener) {
    answer(name, [listener = std::move(listener)](const QJsonObject& event) {
        listener(event);
        return QJsonValue();
    });
}

void takeUpload(QWidget* parent, const QJsonObject& upload, const std::function<void(const QString&)>& then) {
    const QString name = upload["name"].toString();
    if (upload["isRead"].toBool()) {
        then(name == "-" ? "./-" : name);
        return;
    }
    showProblem(parent, Upload::tr("%1 could not be opened.").arg(name),
                upload["size"].toDouble() > limits::maxFileBytes
                    ? Upload::tr("A browser takes files of up to %1. The desktop program takes larger ones.")
                          .arg(QString::fromStdString(limits::sizeText(limits::maxFileBytes)))
                    : Upload::tr("The browser could not read it. Is it a folder?"));
}

} // namespace carom::page

/// Called by page.js. The result is a JSON list, and lasts until the next call.
extern "C" const char* caromReceive(const char* name, const char* event) {
    static QByteArray result;
    const carom::page::Handler handler = carom::page::handlers()[name]; // A copy: it may replace itself.
    const QJsonValue value = handler ? handler(QJsonDocument::fromJson(event).object()) : QJsonValue();
    result = QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact);
    return result.constData();
}
