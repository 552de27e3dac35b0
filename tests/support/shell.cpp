#include "tests/support/shell.h"

#include <QJsonDocument>

namespace carom::test {

QJsonObject ShellResult::json() const {
    return QJsonDocument::fromJson(out.toUtf8()).object();
}

void Shell::start(QProcess& process, const QString& command) const {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("PATH", environment.value("CAROM_TESTED_PROGRAMS", CAROM_BIN_DIR) + ":" +
                                   environment.value("PATH"));
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(QString::fromStdString(path()));
    process.start("bash", {"-o", "pipefail", "-c", command});
    process.closeWriteChannel();
}

ShellResult Shell::run(const QString& command) const {
    constexpr int patienceMs = 300'000;
    QProcess process;
    start(process, command);
    const bool exited = process.waitForFinished(patienceMs) && process.exitStatus() == QProcess::NormalExit;
    return {exited ? process.exitCode() : -1, QString::fromUtf8(process.readAllStandardOutput()),
            QString::fromUtf8(process.readAllStandardError())};
}

} // namespace carom::test
