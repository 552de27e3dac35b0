#include "core/timeline/parting.h"
#include "ui/text/wording.h"
#include "ui/widgets/dialogs.h"
#include "ui/window/commands/commands.h"
#include "ui/window/panel_set.h"

namespace carom {
namespace {

constexpr std::uint64_t mostFramesCompared = 100'000;

void showParting(Workspace& workspace, const std::optional<Parting>& parting) {
    if (!parting) {
        emit workspace.message(
            Commands::tr("The two rules agree for all of the first %L1 frames.").arg(mostFramesCompared));
        return;
    }
    QStringList names;
    for (const BallIndex ball :
         std::span(parting->balls).first(std::min<std::size_t>(6, parting->balls.size()))) {
        names << Wording::ball(workspace.scene(), ball);
    }
    workspace.playback().seek(static_cast<double>(parting->frame) * workspace.scene().frameStep);
    workspace.document().select(parting->balls);
    emit workspace.message(Commands::tr("The rules first differ at frame %1. Balls: %2")
                               .arg(QString::number(parting->frame), names.join(", ")));
}

} // namespace

void stepSpeed(Playback& playback, int steps) {
    const auto now = std::ranges::lower_bound(playSpeeds, playback.clock().factor()) - playSpeeds.begin();
    playback.setSpeed(playSpeeds[std::clamp<std::ptrdiff_t>(now + steps, 0, playSpeeds.size() - 1)]);
}

void setPausing(Playback& playback, bool atCollisions) {
    playback.setPausesAtCollisions(atCollisions);
    emit playback.message(atCollisions ? Commands::tr("Playing pauses at each collision.")
                                       : Commands::tr("Playing runs through collisions."));
}

void setComparing(MainWindow& window, bool on) {
    Playback& playback = window.workspace().playback();
    const std::string rule(playback.run().abilities().exact ? "per-axis" : exactRuleName);
    playback.compareWith(on ? rule : std::string());
    if (on) {
        window.panels().bringForward("graph");
    }
}

void swapRules(Workspace& workspace) {
    const std::string second = workspace.playback().compared().name;
    workspace.playback().compareWith(workspace.scene().rule);
    workspace.editSettings(Commands::tr("Set Rule"),
                           [&second](SceneSettings& settings) { settings.rule = second; });
}

void goToFirstParting(MainWindow& window) {
    Workspace& workspace = window.workspace();
    workspace.playback().pause();
    const auto parting = std::make_shared<std::optional<Parting>>();
    const auto search = [parting, scene = workspace.document().snapshot(),
                         one = workspace.playback().run().factory(),
                         other = workspace.playback().compared().factory()](const Progress& progress) {
        *parting = firstParting(*scene, *one(*scene), *other(*scene), mostFramesCompared, progress);
        if (!progress(1)) {
            throw Cancelled();
        }
    };
    runTask(&window, Commands::tr("Running both rules"), Commands::tr("The two rules could not be compared."),
            search, [parting, &workspace] { showParting(workspace, *parting); });
}

} // namespace carom
