#pragma once

#include "ui/playback/pacer.h"
#include "ui/workspace/workspace.h"

#include <QToolBar>

class QComboBox;
class QLabel;

namespace carom {

class NumberField;
class TimeBar;
struct Actions;

/// The buttons for playing, the time bar, the time, the frame and the speed.
class TransportBar : public QToolBar {
    Q_OBJECT

public:
    TransportBar(Workspace& workspace, const Actions& actions);

protected:
    void changeEvent(QEvent* event) override;

private:
    void fitFields();
    void showTime();
    void showMarks();

    Workspace& workspace_;
    TimeBar* bar_;
    NumberField* time_;
    QLabel* frame_;
    QComboBox* speed_;
    Pacer marksDue_{this, 50, [this] { showMarks(); }};
};

} // namespace carom
