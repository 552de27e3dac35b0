#pragma once

#include "ui/widgets/number_field.h"

namespace carom {

/// A number with its unit at the right end.
class UnitField : public NumberField {
public:
    UnitField(const QString& name, Quantity quantity);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString unit_;
};

} // namespace carom
