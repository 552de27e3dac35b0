#pragma once

#include "ui/widgets/flat_button.h"

#include <QTimer>

namespace carom {

/// A button that shows or hides the rarer fields of a form.
class Fold : public FlatButton {
    Q_OBJECT

public:
    Fold(const QString& title, QWidget* content);

    /// Opens it when what it holds comes into use, and closes it after, unless the user has had a hand in it.
    void setInUse(bool inUse);

    QWidget* content() const { return content_; }

    /// As a click does: it also scrolls into sight.
    void open();

private:
    void scrollIntoSight();

    QWidget* content_;
    QTimer scroll_{this};
    bool isInUse_ = false;
    bool userOpened_ = false;
};

} // namespace carom
