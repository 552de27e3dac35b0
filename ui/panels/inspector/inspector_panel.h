#pragma once

#include "ui/panels/panel.h"
#include "ui/widgets/table_view.h"

class QCheckBox;
class QLabel;

namespace carom {

class CollisionView;
class Fold;
class ForceView;
class MassSliders;

/// The Collision page. Explains the collision that was gone to, or else the last one before the playhead.
class InspectorPanel : public Panel {
    Q_OBJECT

public:
    explicit InspectorPanel(Workspace& workspace);

protected:
    void refresh() override;

private:
    void showTogether(const std::vector<Collision>& event, std::uint64_t inspected);
    void showFacts(const Collision& collision, const CollisionAnalysis& analysis);
    void showMotions(const Collision& collision, const CollisionAnalysis& analysis);

    QLabel* hint_;
    QLabel* faults_;
    QLabel* measured_;
    QLabel* balances_;
    QLabel* notes_;
    QLabel* working_;
    CollisionView* page_;
    MassSliders* masses_;
    QCheckBox* centreOfMass_;
    FigureTable* together_;
    FigureTable* facts_;
    FigureTable* motions_;
    ForceView* force_ = nullptr;
    Fold* steps_ = nullptr;
    QWidget* details_ = nullptr;
    std::vector<std::uint64_t> listed_; ///< The collision on each row of `together_`.
};

} // namespace carom
