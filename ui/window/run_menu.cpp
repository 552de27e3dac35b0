#include "core/simulation/rules.h"
#include "core/timeline/parting.h"
#include "ui/style/icons.h"
#include "ui/style/wording.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/number_field.h"
#include "ui/window/dock_set.h"
#include "ui/window/main_window.h"
#include "ui/window/menus.h"
#include "ui/window/stage.h"
#include "ui/window/transport_bar.h"

#include <QMenuBar>

namespace carom {
namespace {

void goToFirstParting(MainWindow& window) {
    constexpr std::uint64_t mostFrames = 100'000;
    Workspace& workspace = window.workspace();
    workspace.playback().pause();
    std::optional<Parting> parting;
    const auto search = [&parting, scene = workspace.document().snapshot(),
                         rule = workspace.playback().comparedRule()](const Progress& progress) {
        parting =
            firstParting(*scene, *makeSimulator(*scene), *makeSimulator(*scene, rule), mostFrames, progress);
        if (!progress(1)) {
            throw Cancelled();
        }
    };
    if (!runTask(&window, Menus::tr("Running both rules"), Menus::tr("The two rules could not be compared."),
                 search)) {
        return;
    }
    if (!parting) {
        emit workspace.message(
            Menus::tr("The two rules agree for all of the first %L1 frames.").arg(mostFrames));
        return;
    }
    QStringList names;
    for (const BallIndex ball :
         std::span(parting->balls).first(std::min<std::size_t>(6, parting->balls.size()))) {
        names << Wording::ball(workspace.scene(), ball);
    }
    workspace.playback().seek(static_cast<double>(parting->frame) * workspace.scene().frameStep);
    workspace.document().select(parting->balls);
    emit workspace.message(Menus::tr("The rules first differ at frame %1. Balls: %2")
                               .arg(QString::number(parting->frame), names.join(", ")));
}

void addComparisonActions(QMenu* menu, MainWindow& window) {
    Workspace& workspace = window.workspace();
    Playback& playback = workspace.playback();
    QAction* compare = addSwitch(
        menu,
        {"compare",
         Menus::tr("&Compare"),
         {Qt::Key_C},
         "compare",
         Menus::tr("Run the same start under a second rule")},
        [&window, &playback](bool on) {
            const bool isExact = window.workspace().scene().rule == exactRuleName;
            playback.compareWith(on ? std::string(isExact ? "per-axis" : exactRuleName) : std::string());
            if (on) {
                window.docks().raise("plotsDock");
            }
        });
    QAction* parting =
        addCommand(menu, {"firstParting", Menus::tr("Go to the First &Difference"), {Qt::Key_D}},
                   [&window] { goToFirstParting(window); });
    QAction* swap =
        addCommand(menu,
                   {"swapRules",
                    Menus::tr("S&wap the Two Rules"),
                    {},
                    {},
                    Menus::tr("The table and the inspector show the scene's own rule")},
                   [&workspace, &playback] {
                       const std::string second = playback.comparedRule();
                       playback.compareWith(workspace.scene().rule);
                       workspace.editSettings(Menus::tr("Set Rule"),
                                              [&second](SceneSettings& settings) { settings.rule = second; });
                   });
    parting->setIconText(Menus::tr("First Difference"));
    swap->setIconText(Menus::tr("Swap"));
    const auto follow = [=, &playback] {
        const bool on = !playback.comparedRule().empty();
        compare->setChecked(on);
        parting->setEnabled(on);
        swap->setEnabled(on);
    };
    QObject::connect(&playback, &Playback::comparisonChanged, menu, follow);
    follow();
}

} // namespace

void addRunMenu(MainWindow& window) {
    Playback& playback = window.workspace().playback();
    QMenu* menu = window.menuBar()->addMenu(Menus::tr("&Run"));
    const auto addTimeCommand = [menu, &window](const ActionSpec& spec, auto moveTime) {
        return addCommand(menu, spec, [&window, moveTime] {
            moveTime();
            // A field that kept the focus would swallow the next Home, comma or full stop.
            if (qobject_cast<NumberField*>(window.focusWidget()) != nullptr) {
                window.stage().canvas().setFocus();
            }
        });
    };
    QAction* play =
        addTimeCommand({"play", Menus::tr("&Play"), {Qt::Key_Space}, "play", Menus::tr("Play or pause")},
                       [&playback] { playback.isPlaying() ? playback.pause() : playback.play(); });
    play->setAutoRepeat(false);
    QObject::connect(&playback, &Playback::playingChanged, play, [play, &playback] {
        play->setText(playback.isPlaying() ? Menus::tr("&Pause") : Menus::tr("&Play"));
        play->setIcon(icon(playback.isPlaying() ? "pause" : "play"));
    });
    addTimeCommand({"stepForward",
                    Menus::tr("Step &Forward"),
                    {Qt::Key_Period},
                    "step-forward",
                    Menus::tr("One frame forward")},
                   [&playback] { playback.stepFrames(1); });
    addTimeCommand(
        {"stepBack", Menus::tr("Step &Back"), {Qt::Key_Comma}, "step-back", Menus::tr("One frame back")},
        [&playback] { playback.stepFrames(-1); });
    addTimeCommand({"toStart", Menus::tr("Back to &Start"), {Qt::Key_Home}, "start"}, [&playback] {
        playback.pause();
        playback.seek(0);
    });
    addCommand(menu, {"goToTime", Menus::tr("Go to a &Time"), {Qt::Key_T}},
               [&playback] { playback.pause(); });
    menu->addSeparator();
    addTimeCommand({"nextCollision",
                    Menus::tr("&Next Collision"),
                    {Qt::Key_BracketRight},
                    "next-collision",
                    Menus::tr("To the next collision; of the selected balls, if there are any")},
                   [&playback] { playback.seekNeighbour(Direction::Forward); });
    addTimeCommand({"previousCollision",
                    Menus::tr("P&revious Collision"),
                    {Qt::Key_BracketLeft},
                    "previous-collision",
                    Menus::tr("To the previous collision; of the selected balls, if there are any")},
                   [&playback] { playback.seekNeighbour(Direction::Back); });
    addSwitch(menu, {"pauseAtCollisions", Menus::tr("Pause at &Each Collision"), {Qt::Key_P}},
              [&playback](bool on) {
                  playback.setPausesAtCollisions(on);
                  emit playback.message(on ? Menus::tr("Playing pauses at each collision.")
                                           : Menus::tr("Playing runs through collisions."));
              });
    menu->addSeparator();
    const auto changeSpeed = [&playback](std::ptrdiff_t steps) {
        const std::ptrdiff_t now =
            std::ranges::lower_bound(playSpeeds, playback.speed()) - playSpeeds.begin();
        playback.setSpeed(playSpeeds[std::clamp<std::ptrdiff_t>(now + steps, 0, playSpeeds.size() - 1)]);
    };
    addCommand(menu, {"faster", Menus::tr("F&aster"), {Qt::Key_Greater}}, [changeSpeed] { changeSpeed(1); });
    addCommand(menu, {"slower", Menus::tr("S&lower"), {Qt::Key_Less}}, [changeSpeed] { changeSpeed(-1); });
    menu->addSeparator();
    addComparisonActions(menu, window);
}

} // namespace carom
