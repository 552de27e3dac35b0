#pragma once

#include "ui/docks/ball_form.h"
#include "ui/docks/barrier_form.h"
#include "ui/docks/panel.h"
#include "ui/docks/scene_form.h"

namespace carom {

class PropertiesPanel : public Panel {
public:
    explicit PropertiesPanel(Workspace& workspace)
        : Panel(workspace), balls_(new BallForm(workspace)), barriers_(new BarrierForm(workspace)),
          scene_(new SceneForm(workspace)) {
        auto* content = new QWidget;
        auto* forms = new QVBoxLayout(content);
        forms->setContentsMargins(6, 6, 6, 6);
        forms->addWidget(balls_);
        forms->addWidget(barriers_);
        forms->addWidget(scene_);
        forms->addStretch();
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins({});
        layout->addWidget(scrolling(content));
    }

protected:
    void refresh() override {
        balls_->refresh();
        barriers_->refresh();
        scene_->refresh();
        balls_->setEnabled(!workspace_.isRecording());
        scene_->setVisible(!workspace_.isRecording());
    }

private:
    BallForm* balls_;
    BarrierForm* barriers_;
    SceneForm* scene_;
};

} // namespace carom
