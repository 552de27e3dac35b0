#pragma once

#include "ui/playback/pacer.h"
#include "ui/workspace/workspace.h"

#include <QWidget>

class QAbstractButton;
class QComboBox;
class QLabel;

namespace carom {

class GraphPanel;
class NumberField;
class TimeBar;
struct Actions;

/// The buttons for playing, the time, the speed, and the graph above the time bar, whose axis it shares.
class TransportBar : public QWidget {
    Q_OBJECT

public:
    explicit TransportBar(Workspace& workspace);

    /// Once the window has its actions.
    void addButtons(const Actions& actions);

    GraphPanel& graph() { return *graph_; }
    bool isGraphShown() const { return isGraphShown_; }
    void setGraphShown(bool shown);

signals:
    void graphSwitched();

protected:
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void fitFields();
    void showSpeed();
    void showTime();
    void showMarks();

    Workspace& workspace_;
    GraphPanel* graph_;
    QWidget* buttons_;
    QAbstractButton* graphSwitch_;
    TimeBar* bar_;
    NumberField* time_;
    QLabel* frame_;
    QComboBox* speed_;
    bool isGraphShown_ = true;
    Pacer marksDue_{this, 50, [this] { showMarks(); }};
};

} // namespace carom
