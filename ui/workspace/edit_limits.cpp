#include "ui/workspace/edit_limits.h"

#include "core/physics/problems.h"
#include "core/scene/limits.h"
#include "ui/text/wording.h"

namespace carom {
namespace {

/// The balls that a step brings into the scene.
template <typename Step>
auto* ballsOf(Step& step) {
    auto* swap = std::get_if<SwapBalls>(&step);
    auto* move = std::get_if<MoveBallsInOrOut>(&step);
    return swap != nullptr ? &swap->balls : (move != nullptr ? &move->balls : nullptr);
}

const std::vector<Barrier>* barriersOf(const EditStep& step) {
    const auto* swap = std::get_if<SwapBarriers>(&step);
    const auto* move = std::get_if<MoveBarriersInOrOut>(&step);
    return swap != nullptr ? &swap->barriers : (move != nullptr ? &move->barriers : nullptr);
}

const SceneSettings& settingsAfter(const SceneEdit& steps, const Scene& scene) {
    for (const EditStep& step : steps) {
        if (const auto* swap = std::get_if<SwapSettings>(&step)) {
            return swap->settings;
        }
    }
    return scene;
}

/// Follows an edit step by step, and keeps the first reason to refuse it.
class EditCheck {
    Q_DECLARE_TR_FUNCTIONS(EditCheck)

public:
    EditCheck(const Scene& scene, const SceneSettings& settings)
        : scene_(scene), settings_(settings), balls_(scene.balls.size()),
          barriers_(settings.barriers.size()) {
        if (const auto broken = &settings != &scene.settings() ? brokenLimit(settings) : std::nullopt) {
            reason_ = qt(*broken);
        }
    }

    void count(const EditStep& step) {
        if (const auto* move = std::get_if<MoveBallsInOrOut>(&step)) {
            balls_ = move->balls.empty() ? balls_ - move->indices.size() : balls_ + move->balls.size();
            keepsBalls_ = keepsBalls_ && balls_ > 0;
        } else if (const auto* other = std::get_if<MoveBarriersInOrOut>(&step)) {
            barriers_ = other->barriers.empty() ? barriers_ - other->indices.size()
                                                : barriers_ + other->barriers.size();
        }
    }

    void check(const std::vector<Ball>& balls) {
        for (auto ball = balls.begin(); ball != balls.end() && !reason_; ++ball) {
            if (const auto broken = brokenLimit(*ball, settings_)) {
                reason_ = tr("Ball %1: %2").arg(qt(labelOf(*ball)), qt(*broken));
            }
        }
    }

    void check(const std::vector<Barrier>& barriers) {
        for (auto barrier = barriers.begin(); barrier != barriers.end() && !reason_; ++barrier) {
            if (const auto broken = brokenLimit(*barrier, settings_.box)) {
                reason_ = tr("Barrier %1: %2").arg(qt(nameAndId(*barrier)), qt(*broken));
            } else if (settings_.view.oneDimensional && barrier->from.x != barrier->to.x &&
                       barrier->from.y != barrier->to.y) {
                reason_ = tr("1D mode allows no slanted barrier: barrier %1 would turn balls off the line.")
                              .arg(qt(nameAndId(*barrier)));
            }
        }
    }

    std::optional<QString> finish() {
        if (keepsBalls_ && (settings_.box != scene_.box || settings_.massLaw != scene_.massLaw)) {
            check(scene_.balls);
        }
        if (settings_.view.oneDimensional && !scene_.view.oneDimensional) {
            check(settings_.barriers);
        }
        if (!reason_ && balls_ > limits::maxBalls) {
            return tr("A scene holds at most %L1 balls.").arg(limits::maxBalls);
        }
        if (!reason_ && barriers_ > limits::maxBarriers) {
            return tr("A scene holds at most %L1 barriers.").arg(limits::maxBarriers);
        }
        return reason_;
    }

private:
    const Scene& scene_;
    const SceneSettings& settings_;
    std::size_t balls_;
    std::size_t barriers_;
    bool keepsBalls_ = true;
    std::optional<QString> reason_;
};

} // namespace

void keepOnLine(SceneEdit& steps, const Scene& scene) {
    const SceneSettings& settings = settingsAfter(steps, scene);
    if (!settings.view.oneDimensional) {
        return;
    }
    for (EditStep& step : steps) {
        if (std::vector<Ball>* balls = ballsOf(step)) {
            for (Ball& ball : *balls) {
                ball.position.y = settings.box.height / 2;
                ball.velocity.y = 0;
                ball.spin = 0; // Friction would turn it into a sideways kick.
            }
        }
    }
}

std::optional<QString> refusalOf(const SceneEdit& steps, const Scene& scene, const SceneEdit& replaced) {
    EditCheck edit(scene, settingsAfter(steps, scene));
    for (const EditStep& step : replaced) {
        edit.count(step); // An applied step holds its own undoing.
    }
    for (const EditStep& step : steps) {
        edit.count(step);
        if (const std::vector<Ball>* balls = ballsOf(step)) {
            edit.check(*balls);
        } else if (const std::vector<Barrier>* barriers = barriersOf(step)) {
            edit.check(*barriers);
        }
    }
    return edit.finish();
}

} // namespace carom
