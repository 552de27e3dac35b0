#pragma once

#include "ui/forms/object_form.h"

namespace carom {

/// The kind and length, what that kind needs, and the fixed end in a fold.
class LinkForm : public ObjectForm<Link> {
    Q_DECLARE_TR_FUNCTIONS(LinkForm)

public:
    explicit LinkForm(Workspace& workspace);

private:
    EditStep replacementBy(std::vector<Link> changed) const override;
    void edit(const QString& undoName, const Change& change) override;

    void addKinds();
    void addSlack();
    void addAngle();
    bool allAre(LinkKind kind) const;

    /// Between its ends at the start; its length if a ball is missing.
    double distanceOf(const Link& link) const;
    double usualStiffnessOf(const Link& link) const;
};

} // namespace carom
