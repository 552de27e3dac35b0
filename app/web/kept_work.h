#pragma once

#include "ui/window/main_window.h"

#include <QJsonArray>
#include <QTimer>

namespace carom::web {

/// Keeps the window's scene in the browser's storage, so that a reload or a closed tab loses nothing.
class KeptWork : public QObject {
    Q_OBJECT

public:
    /// Keeps every change from now on. It lasts as long as the application.
    explicit KeptWork(MainWindow& window);

    /// Opens what the page kept. False if that cannot be read.
    bool restore(const QJsonObject& kept);

    /// Asks about the unsaved work of closed tabs, one after the other.
    void offer(QJsonArray abandoned);

private:
    void schedule();
    void keep();

    MainWindow& window_;
    QTimer timer_;
};

} // namespace carom::web
