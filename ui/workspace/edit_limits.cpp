#include "ui/workspace/edit_limits.h"

#include "core/base/phrase.h"
#include "ui/text/wording.h"

namespace carom {
namespace {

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
    EditCheck(const Scene& scene, const SceneSettings& settings) : scene_(scene), settings_(settings) {
        if (const auto broken = &settings != &scene.settings() ? brokenLimit(settings) : std::nullopt) {
            reason_ = qt(*broken);
        }
        forEachKind([&]<typename Object>(KindTable<Object> table) {
            tallyOf(kindOf<Object>).count = (scene.*table.list).size();
        });
    }

    void count(const InsertOrRemove& step) {
        forEachKind([&]<typename Object>(KindTable<Object>) {
            Tally& tally = tallyOf(kindOf<Object>);
            const std::size_t moved = step.places.of(kindOf<Object>).size();
            tally.count = step.inserts() ? tally.count + moved : tally.count - moved;
            tally.keepsAny = tally.keepsAny && tally.count > 0;
        });
    }

    template <typename Object>
    void check(const std::vector<Object>& objects) {
        for (auto object = objects.begin(); object != objects.end() && !reason_; ++object) {
            if (const auto broken = brokenLimit(*object, settings_)) {
                reason_ = qt(saidOf(kindOf<Object>, labelOf(*object), *broken));
            } else if (settings_.view.oneDimensional && KindTable<Object>::isSlanted(*object)) {
                reason_ = tr("1D mode allows no slanted %1: %1 %2 would turn balls off the line.")
                              .arg(Wording::noun(kindOf<Object>), qt(labelOf(*object)));
            }
        }
    }

    std::optional<QString> finish() {
        const bool changesLimits = settings_.box != scene_.box || settings_.massLaw != scene_.massLaw ||
                                   (settings_.view.oneDimensional && !scene_.view.oneDimensional);
        forEachKind([&]<typename Object>(KindTable<Object> table) {
            const Tally& tally = tallyOf(kindOf<Object>);
            if (tally.keepsAny && changesLimits) {
                check(scene_.*table.list);
            }
            if (!reason_ && tally.count > table.limit) {
                reason_ = tr("A scene holds at most %L1 %2.")
                              .arg(table.limit)
                              .arg(Wording::noun(kindOf<Object>, 2));
            }
        });
        const auto crowd = tooManyBallsFor(settings_, tallyOf(kindOf<Ball>).count,
                                           tallyOf(kindOf<Link>).count, tallyOf(kindOf<Push>).count);
        if (!reason_ && crowd) {
            reason_ = qt(phrase("Core", "The scene is too large: %1.").with(*crowd));
        }
        return reason_;
    }

private:
    struct Tally {
        std::size_t count = 0;
        bool keepsAny = true;
    };

    Tally& tallyOf(Kind kind) { return tallies_[static_cast<std::size_t>(kind)]; }

    const Scene& scene_;
    const SceneSettings& settings_;
    std::array<Tally, kindCount> tallies_;
    std::optional<QString> reason_;
};

} // namespace

void keepOnLine(SceneEdit& steps, const Scene& scene) {
    const SceneSettings& settings = settingsAfter(steps, scene);
    if (!settings.view.oneDimensional) {
        return;
    }
    for (EditStep& step : steps) {
        if (SceneObjects* objects = objectsOf(step)) {
            for (Ball& ball : objects->balls) {
                ball.position.y = settings.box.height / 2;
                ball.velocity.y = 0;
                ball.spin = 0; // Friction would turn it into a sideways kick.
                ball.roll.x = 0;
            }
            for (Link& link : objects->links) {
                link.anchor.y = link.other == 0 ? settings.box.height / 2 : 0;
            }
            for (Push& push : objects->pushes) {
                push.impulse.y = 0;
            }
        }
    }
}

std::optional<QString> refusalOf(const SceneEdit& steps, const Scene& scene, const SceneEdit& replaced) {
    EditCheck edit(scene, settingsAfter(steps, scene));
    for (const SceneEdit* each : {&replaced, &steps}) { // An applied step holds its own undoing.
        for (const EditStep& step : *each) {
            if (const auto* move = std::get_if<InsertOrRemove>(&step)) {
                edit.count(*move);
            }
        }
    }
    for (const EditStep& step : steps) {
        if (const SceneObjects* objects = objectsOf(step)) {
            forEachKind([&](auto table) { edit.check(objects->*table.list); });
        }
    }
    return edit.finish();
}

} // namespace carom
