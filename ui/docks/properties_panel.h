#pragma once

#include "ui/docks/ball_form.h"
#include "ui/docks/panel.h"
#include "ui/docks/scene_form.h"

namespace carom {

class PropertiesPanel : public Panel {
public:
    explicit PropertiesPanel(Workspace& workspace)
        : Panel(workspace), balls_(new BallForm(workspace)), scene_(new SceneForm(workspace)) {
        auto* content = new QWidget;
        auto* forms = new QVBoxLayout(content);
        forms->setContentsMargins(6, 6, 6, 6);
        forms->addWidget(balls_);
        forms->addWidget(scene_);
        forms->addStretch();
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins({});
        layout->addWidget(scrolling(content));
    }

protected:
    void refresh() override {
        balls_->refresh();
        scene_->refresh();
    }

private:
    BallForm* balls_;
    SceneForm* scene_;
};

} // namespace carom
