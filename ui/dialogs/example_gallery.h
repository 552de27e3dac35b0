#pragma once

#include "core/authoring/examples.h"

#include <QDialog>

namespace carom {

/// A picture of each example, topic by topic. A click on one accepts the dialog.
class ExampleGallery : public QDialog {
    Q_OBJECT

public:
    explicit ExampleGallery(QWidget* parent);

    /// Once it is accepted.
    const Example& chosen() const { return *chosen_; }

private:
    const Example* chosen_ = nullptr;
};

} // namespace carom
