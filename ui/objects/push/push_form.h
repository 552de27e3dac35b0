#pragma once

#include "ui/forms/object_form.h"

namespace carom {

/// How hard, which way, when, for how long and against what.
class PushForm : public ObjectForm<Push> {
    Q_DECLARE_TR_FUNCTIONS(PushForm)

public:
    explicit PushForm(Workspace& workspace);

private:
    void addAgainst();
};

} // namespace carom
