#include "ui/workspace/worlds.h"

#include "ui/workspace/gravity_presets.h"

namespace carom {
namespace {

/// Those of pool balls on cloth.
constexpr double usualSlidingFriction = 0.2;
constexpr double usualRollingResistance = 0.01;

void swapWorld(Workspace& workspace, const QString& name, const SceneSettings& settings) {
    const Scene& scene = workspace.scene();
    SceneEdit steps{SwapSettings{settings}};
    if (settings.table.rolling != scene.table.rolling) {
        std::vector<Ball> balls = scene.balls;
        for (Ball& ball : balls) {
            ball.inertia =
                ball.inertia == usualInertia(scene.table) ? usualInertia(settings.table) : ball.inertia;
            ball.roll = {};
        }
        steps.emplace_back(stepOf<Replace>(indexRange(0, scene.balls.size()), std::move(balls)));
    }
    workspace.editStart(name, std::move(steps));
}

} // namespace

WorldKind worldOf(const SceneSettings& scene) {
    if (scene.table != Table()) {
        return WorldKind::OnTable;
    }
    return scene.gravity != Vec2{} ? WorldKind::FromTheSide : WorldKind::Space;
}

void chooseWorld(Workspace& workspace, WorldKind world) {
    SceneSettings settings = workspace.scene().settings();
    if (worldOf(settings) != world) {
        settings.gravity = world == WorldKind::FromTheSide ? gravityPresets[1].in(settings) : Vec2{};
        settings.table = {.friction = world == WorldKind::OnTable ? usualSlidingFriction : 0};
        swapWorld(workspace, Workspace::tr("Choose World"), settings);
    }
}

void chooseRolling(Workspace& workspace, bool rolling) {
    SceneSettings settings = workspace.scene().settings();
    if (std::exchange(settings.table.rolling, rolling) != rolling) {
        settings.table.rollingResistance = rolling ? usualRollingResistance : 0;
        swapWorld(workspace, Workspace::tr("Choose World"), settings);
    }
}

double usualInertia(const Table& table) {
    return table.rolling ? 0.4 : Ball().inertia;
}

} // namespace carom
