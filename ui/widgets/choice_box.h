#pragma once

#include <QComboBox>
#include <QWheelEvent>

namespace carom {

/// A list that leaves Space to playback after a click, and does not change when a form scrolls past it.
class ChoiceBox : public QComboBox {
public:
    /// `name` is for screen readers.
    explicit ChoiceBox(const QString& name) {
        setAccessibleName(name);
        setFocusPolicy(Qt::TabFocus);
    }

protected:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

} // namespace carom
