#include "core/authoring/examples.h"
#include "core/authoring/separate.h"
#include "core/io/scene_link.h"
#include "core/physics/link_problems.h"
#include "ui/dialogs/example_gallery.h"
#include "ui/objects/ball/ball_gestures.h"
#include "ui/platform/host.h"
#include "ui/text/wording.h"
#include "ui/widgets/dialogs.h"
#include "ui/window/commands/commands.h"
#include "ui/window/panel_set.h"
#include "ui/window/stage.h"
#include "ui/workspace/clipboard.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QRandomGenerator>

namespace carom {
namespace {

/// Hands `then` the edit that moves the starting balls apart, unless that fails or is cancelled.
void separateBalls(MainWindow& window, const std::function<void(Replace)>& then) {
    const auto moved = std::make_shared<Replace>();
    const auto task = [moved, start = window.workspace().document().snapshot()](const Progress& progress) {
        Scene mended = *start;
        separate(mended, [&progress] { return progress(0); });
        std::vector<BallIndex> indices;
        for (BallIndex i = 0; i < mended.balls.size(); ++i) {
            if (mended.balls[i] != start->balls[i]) {
                indices.push_back(i);
            }
        }
        moved->places.set(kindOf<Ball>, std::move(indices));
        moved->objects = objectsAt(moved->places, mended);
    };
    runTask(&window, Commands::tr("Moving balls apart"), Commands::tr("The overlaps could not be mended."),
            task, [=, &window] {
                emit window.workspace().message(
                    Commands::tr("Balls moved apart: %L1").arg(moved->places.size()));
                then(std::move(*moved));
            });
}

} // namespace

void mendOverlaps(MainWindow& window) {
    separateBalls(window, [&window](Replace moved) {
        window.workspace().editStart(Commands::tr("Mend Overlaps"), {std::move(moved)});
    });
}

void mendBrokenLinks(Workspace& workspace) {
    workspace.commitDrag();
    Scene mended = workspace.scene();
    mendLinks(mended);
    workspace.replaceScene(Commands::tr("Mend Links"), std::move(mended));
}

void switchToExact(MainWindow& window) {
    const auto switchAfter = [&workspace = window.workspace()](SceneEdit steps) {
        SceneSettings settings = workspace.scene().settings();
        settings.rule = exactRuleName;
        steps.emplace_back(SwapSettings{settings});
        workspace.editStart(Commands::tr("Switch to the Exact Rule"), std::move(steps));
    };
    if (window.workspace().document().problems().empty()) {
        switchAfter({});
        return;
    }
    ask(&window,
        {Commands::tr("Some balls overlap at the start, which the exact rule does not allow."),
         Commands::tr("Move them apart, by as little as possible?"),
         QMessageBox::Yes | QMessageBox::Cancel,
         QMessageBox::Yes,
         {{QMessageBox::Yes, Commands::tr("&Separate and Switch")}}},
        [=, &window](QMessageBox::StandardButton answer) {
            if (answer == QMessageBox::Yes) {
                separateBalls(window, [=](Replace moved) { switchAfter({std::move(moved)}); });
            }
        });
}

void openExample(MainWindow& window, const Example& example) {
    window.commitTyping();
    window.files().startFrom(Wording::example(example),
                             [&] { window.panels().offerGauges(example.group == gasExamples); });
}

const Example* untouchedExampleIn(MainWindow& window) {
    const Scene& scene = window.workspace().scene();
    if (window.files().source().isEmpty() && window.workspace().document().undoStack().count() == 0) {
        for (const Example& example : allExamples()) {
            if (qt(scene.title) == Wording::catalog(example.title) && scene == Wording::example(example)) {
                return &example;
            }
        }
    }
    return nullptr;
}

void showGallery(MainWindow& window) {
    window.workspace().playback().pause();
    auto* gallery = new ExampleGallery(&window);
    openModal(gallery, [gallery, &window] { openExample(window, gallery->chosen()); });
}

void drawRandomStart(Workspace& workspace) {
    Scene drawn =
        findExample(workspace.scene().view.randomStart)->make(QRandomGenerator::global()->generate());
    Scene next = workspace.scene();
    next.box = drawn.box;
    next.balls = std::move(drawn.balls);
    workspace.replaceScene(Commands::tr("New Random Start"), std::move(next));
}

void addBallByKey(MainWindow& window) {
    const Picture picture = window.stage().canvas().picture();
    const QRectF boxInView = picture.view.rectOf(picture.scene.box) & picture.view.rect();
    SceneObjects added{
        {placementAt(picture, {(boxInView.isEmpty() ? picture.view.rect() : boxInView).center()}).ball}};
    moveClearOf(added, window.workspace().sceneOnScreen());
    window.workspace().add(Commands::tr("Add Ball"), std::move(added));
}

void pasteOrExplain(MainWindow& window) {
    host::refreshClipboard(&window, [&window] {
        try {
            const QString text = QGuiApplication::clipboard()->text();
            isSceneLink(text.left(4096).toStdString()) ? openLink(window, text)
                                                       : pasteObjects(window.workspace());
        } catch (const FileError& error) {
            showProblem(&window, Commands::tr("The clipboard could not be pasted as balls."),
                        qt(error.what()));
        }
    });
}

void selectNeighbour(MainWindow& window, Direction direction) {
    Workspace& workspace = window.workspace();
    const std::size_t count = workspace.scene().balls.size();
    const std::vector<BallIndex> absent = workspace.playback().run().absentBalls();
    if (absent.size() == count) {
        return;
    }
    const bool forward = direction == Direction::Forward;
    std::size_t next =
        workspace.selection().empty() ? (forward ? count - 1 : 0) : workspace.selection().front();
    do {
        next = (next + (forward ? 1 : count - 1)) % count;
    } while (std::ranges::binary_search(absent, next));
    workspace.document().select(indexRange(next, 1));
    if (window.stage().canvas().bringIntoView(workspace.frame().balls[next].position,
                                              workspace.scene().balls[next].radius)) {
        workspace.playback().pause(); // Or it would leave the view at once.
    }
}

void mirrorSelection(Workspace& workspace, Axis axis) {
    workspace.editSelection(Commands::tr("Mirror"), [axis](SceneObjects& objects) { mirror(objects, axis); });
}

void pinSelection(Workspace& workspace, bool pinned) {
    Replace swap{{kindOf<Ball>, workspace.selection()}};
    for (const BallIndex index : workspace.selection()) {
        // From the start: on screen, a ball that has stuck to a pinned one counts as pinned too.
        Ball& ball = swap.objects.balls.emplace_back(workspace.scene().balls[index]);
        ball.pinned = pinned;
        stopIfPinned(ball);
    }
    workspace.editStart(pinned ? Commands::tr("Pin") : Commands::tr("Unpin"), {std::move(swap)});
}

bool isSelectionPinned(const Document& document) {
    return !document.selection().empty() && std::ranges::all_of(document.selection(), [&](BallIndex i) {
        return document.scene().balls[i].pinned;
    });
}

} // namespace carom
