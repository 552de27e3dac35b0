#pragma once

#include "ui/tools/tool_controller.h"

#include <QStatusBar>

class QLabel;
class QProgressBar;
class QToolButton;

namespace carom {

/// The tool's hint, passing messages, and the progress of a long seek.
class StatusBar : public QStatusBar {
    Q_OBJECT

public:
    StatusBar(Workspace& workspace, const ToolController& tools);

private:
    void showState();

    Workspace& workspace_;
    QLabel* hint_;
    QLabel* pace_;
    QLabel* count_;
    QProgressBar* progress_;
    QToolButton* cancel_;
    Stopwatch seekingFor_;
};

} // namespace carom
