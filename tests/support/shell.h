#pragma once

#include "tests/support/files.h"

#include <QJsonObject>
#include <QProcess>

namespace carom::test {

struct ShellResult {
    int status = -1; ///< -1 if the shell did not exit by itself.
    QString out;
    QString err;

    QJsonObject json() const;
};

/// A scratch folder in which bash commands run, with the built programs first on the path, or
/// those in the folder that CAROM_TESTED_PROGRAMS names.
class Shell : public Folder {
public:
    ShellResult run(const QString& command) const;
    void start(QProcess& process, const QString& command) const;
};

} // namespace carom::test

/// Fails the test unless the ShellResult has this exit status and its standard error contains `message`.
#define CAROM_EXITS(result, expectedStatus, message)                                                         \
    do {                                                                                                     \
        const carom::test::ShellResult& exited = (result);                                                   \
        QVERIFY2(exited.status == (expectedStatus) && exited.err.contains(message),                          \
                 qPrintable(QStringLiteral("exit %1: %2").arg(exited.status).arg(exited.err)));              \
    } while (false)
