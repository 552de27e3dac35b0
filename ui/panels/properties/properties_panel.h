#pragma once

#include "ui/panels/panel.h"
#include "ui/panels/properties/ball_form.h"
#include "ui/panels/properties/barrier_form.h"
#include "ui/panels/properties/scene_form.h"

namespace carom {

/// The scene's fields, which never move, and below them the selection's. In a low dock these cover the
/// scene's lower rows.
class PropertiesPanel : public Panel {
public:
    explicit PropertiesPanel(Workspace& workspace);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    void refresh() override;
    void resizeEvent(QResizeEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QScrollArea* addPart(std::initializer_list<QWidget*> forms);
    void shareHeight();

    SceneForm* scene_;
    BallForm* balls_;
    BarrierForm* barriers_;
    QScrollArea* scenePart_;
    QScrollArea* selectionPart_;
    QFrame* divider_;
};

} // namespace carom
