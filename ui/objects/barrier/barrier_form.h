#pragma once

#include "ui/forms/object_form.h"

namespace carom {

/// Length, slope and bend, and the ends in a fold.
class BarrierForm : public ObjectForm<Barrier> {
    Q_DECLARE_TR_FUNCTIONS(BarrierForm)

public:
    explicit BarrierForm(Workspace& workspace);
};

} // namespace carom
