#pragma once

#include "ui/workspace/workspace.h"

#include <QToolBar>

class QComboBox;
class QLabel;

namespace carom {

class NumberField;
class TimeBar;

/// The speeds on offer, from Playback::slowest to Playback::fastest.
inline constexpr std::array<double, 13> playSpeeds{0.01, 0.02, 0.05, 0.1, 0.25, 0.5, 1,
                                                   2,    5,    10,   20,  50,   100};

/// The buttons for playing, the time bar, the time, the frame and the speed.
class TransportBar : public QToolBar {
    Q_OBJECT

public:
    /// `window` has the actions.
    TransportBar(Workspace& workspace, const QWidget& window);

private:
    void showTime();
    void showMarks();

    Workspace& workspace_;
    TimeBar* bar_;
    NumberField* time_;
    QLabel* frame_;
    QComboBox* speed_;
    QTimer marksDue_;
};

} // namespace carom
