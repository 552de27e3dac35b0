#pragma once

#include "ui/panels/properties/form.h"

namespace carom {

/// The selected barriers' names and ends. What differs among them shows as mixed.
class BarrierForm : public Form<Barrier> {
    Q_DECLARE_TR_FUNCTIONS(BarrierForm)

public:
    explicit BarrierForm(Workspace& workspace);
    void refresh() override;

private:
    void edit(const QString& undoName, const std::function<void(Barrier&)>& change) override;

    TextField* name_;
    NumberField* length_;
    NumberField* slope_;
};

} // namespace carom
