#include "ui/window/menus.h"

#include "core/physics/link_problems.h"
#include "ui/dialogs/example_gallery.h"
#include "ui/dialogs/generator_dialog.h"
#include "ui/panels/balls/balls_panel.h"
#include "ui/platform/host.h"
#include "ui/text/language.h"
#include "ui/text/wording.h"
#include "ui/widgets/number_field.h"
#include "ui/window/commands/commands.h"
#include "ui/window/commands/exports.h"
#include "ui/window/menu_item.h"
#include "ui/window/panel_set.h"
#include "ui/window/presenter.h"
#include "ui/window/stage.h"
#include "ui/workspace/clipboard.h"
#include "ui/workspace/gravity_presets.h"

#include <QActionGroup>
#include <QApplication>
#include <QMenuBar>
#include <QSettings>

namespace carom {
namespace {

/// Lists each item with its words, its keys, the command that it calls and when it is enabled.
class Menus : public QObject {
    Q_DECLARE_TR_FUNCTIONS(Menus)

public:
    explicit Menus(MainWindow& owner) : QObject(&owner), window_(owner) {
        addFile();
        addEdit();
        addScene();
        addExamples();
        addRun();
        addView();
        menu_ = bar_.addMenu(tr("&Help"));
        add("guide", tr("User &Guide"), {Qt::SHIFT | Qt::Key_F1}).runs(showGuide, window_);
        add("shortcuts", tr("&Shortcuts"), {Qt::Key_F1}).runs(showShortcuts, window_);
        add("about", tr("&About Carom")).runs(showAbout, window_);
    }

    const Actions& actions() const { return actions_; }

private:
    MenuItem add(const QString& name, const QString& text, const QList<QKeySequence>& keys = {},
                 const QString& iconName = {}, const QString& help = {}) {
        return {menu_, name, text, keys, iconName, help};
    }

    /// Calls `show` now, and after each signal.
    void follow(const auto& sender, auto signal, const auto& show) {
        connect(&sender, signal, this, show);
        show();
    }

    QAction* needing(std::size_t balls, QAction* action) {
        follow(document_, &Document::selectionChanged,
               [=, this] { action->setEnabled(document_.selection().size() >= balls); });
        return action;
    }

    /// Objects of any kind.
    QAction* needingAny(QAction* action) {
        follow(document_, &Document::selectionChanged,
               [=, this] { action->setEnabled(!document_.selectedObjects().empty()); });
        return action;
    }

    /// Keeps a switch between runs of the program. What it sets starts as `preset`.
    static void remember(const char* key, bool preset, QAction* action) {
        connect(action, &QAction::triggered, [key](bool on) { QSettings().setValue(key, on); });
        action->setChecked(QSettings().value(key, preset).toBool());
        if (action->isChecked() != preset) {
            emit action->triggered(!preset);
        }
    }

    /// A menu's own action, which a tool bar shows as a button.
    static QAction* buttonFor(QMenu* menu) {
        menu->menuAction()->setIconText(withoutMnemonic(menu->title()));
        return menu->menuAction();
    }

    void addFile() {
        QMenu* file = menu_ = bar_.addMenu(tr("&File"));
        const auto withFiles = [this](auto command, const auto&... arguments) {
            window().commitTyping();
            (window().files().*command)(arguments...);
        };
        add("new", tr("&New"), {QKeySequence::New}, "new", tr("Start with an empty box")).runs([this] {
            window().commitTyping();
            window().files().startFrom({}, [] {});
        });
        const bool isDesktop = !host::isBrowser();
        if (isDesktop) {
            add("newWindow", tr("New &Window"), {Qt::CTRL | Qt::SHIFT | Qt::Key_N})
                .runs(&MainWindow::openNew);
        }
        add("open", tr("&Open…"), {QKeySequence::Open}, "open",
            tr("Open a scene, a ball table, a particle file or a recording"))
            .runs(withFiles, &FileController::open);
        if (isDesktop) {
            QMenu* recent = file->addMenu(tr("Open &Recent"));
            connect(recent, &QMenu::aboutToShow, this, [this, recent] { listRecentFiles(*recent); });
        }
        file->addSeparator();
        add("save", tr("&Save"), {QKeySequence::Save}, "save", tr("Save the scene as it starts"))
            .runs(withFiles, &FileController::save, [] {});
        add("saveAs", tr("Save &As…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_S})
            .runs(withFiles, &FileController::saveAs, [] {});
        add("copyLink", tr("Copy &Link"), {Qt::CTRL | Qt::Key_K}, {}, tr("A link that holds the whole scene"))
            .runs(copyLink, window_, false);
        add("copyPresentLink", tr("Copy Link to &Present"), {}, {},
            tr("A link that opens in Present, for a course page's frame"))
            .runs(copyLink, window_, true);
        actions_.exports = buttonFor(menu_ = file->addMenu(tr("&Export")));
        add("exportPicture", tr("&Picture…"), {Qt::CTRL | Qt::Key_E}, {}, tr("The canvas as PNG or SVG"))
            .runs(exportPicture, window_);
        add("exportStrobe", tr("St&robe Picture…"), {}, {}, tr("The balls at equal times, on one picture"))
            .runs(exportStrobe, window_);
        add("exportMovie", tr("&Movie…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_E}, {},
            isDesktop ? tr("A span of time as GIF or MP4") : tr("A span of time as GIF"))
            .runs(exportMovie, window_);
        add("exportPlot", tr("P&lot…"), {}, {}, tr("A plot as PNG or SVG")).runs(exportPlot, window_);
        add("exportWorksheet", tr("&Worksheet as PDF…"), {}, {},
            tr("Questions and answers on the collision that is shown, or on the next one"))
            .runs(exportWorksheet, window_);
        add("exportClassSet", tr("Cl&ass Set as PDF…"), {}, {},
            tr("Numbered worksheets, each with its own numbers, and a key"))
            .runs(exportClassSet, window_);
        menu_->addSeparator();
        add("exportEvents", tr("&Collisions as CSV…")).runs(exportRun, window_, RunTable::Collisions);
        add("exportTotals", tr("&Totals as CSV…")).runs(exportRun, window_, RunTable::Totals);
        add("exportStates", tr("&States as CSV…")).runs(exportRun, window_, RunTable::States);
        add("exportBalls", tr("&Ball Table as CSV…")).runs(exportBallTable, window_);
        menu_ = file;
        if (isDesktop) {
            file->addSeparator();
            add("close", tr("&Close Window"), {Qt::CTRL | Qt::Key_W}).runs(&MainWindow::close, window_);
            add("quit", tr("&Quit"), {Qt::CTRL | Qt::Key_Q}).runs(&MainWindow::closeAll);
        }
    }

    void listRecentFiles(QMenu& menu) {
        menu.clear();
        for (const QString& path : FileController::recentFiles()) {
            menu.addAction(plainMenuText(path), this, [this, path] { window().files().openPath(path); });
        }
        const bool any = !menu.isEmpty();
        menu.addSeparator();
        menu.addAction(any ? tr("&Clear the List") : tr("No recent files"), &FileController::clearRecentFiles)
            ->setEnabled(any);
    }

    void addEdit() {
        QMenu* edit = menu_ = bar_.addMenu(tr("&Edit"));
        actions_.undo =
            add("undo", tr("&Undo"), {QKeySequence::Undo}, "undo").runs(&Workspace::undo, workspace_);
        actions_.redo =
            add("redo", tr("&Redo"), {Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y}, "redo")
                .runs(&Workspace::redo, workspace_);
        follow(document_.undoStack(), &QUndoStack::indexChanged, [this, &stack = document_.undoStack()] {
            actions_.undo->setEnabled(stack.canUndo());
            actions_.redo->setEnabled(stack.canRedo());
            actions_.undo->setText(tr("&Undo %1").arg(stack.undoText()));
            actions_.redo->setText(tr("&Redo %1").arg(stack.redoText()));
        });
        edit->addSeparator();
        const qsizetype firstInContextMenu = edit->actions().size();
        const auto copy = [this] { copyObjects(workspace_, workspace_.get().selectionOnScreen()); };
        needingAny(add("cut", tr("Cu&t"), {QKeySequence::Cut}).runs([this, copy] {
            copy();
            workspace_.get().removeSelection();
        }));
        needingAny(add("copy", tr("&Copy"), {QKeySequence::Copy}).runs(copy));
        add("copyPicture", tr("C&opy Picture"), {Qt::CTRL | Qt::SHIFT | Qt::Key_C})
            .runs(copyPicture, window_);
        QAction* paste = add("paste", tr("&Paste"), {QKeySequence::Paste}, {},
                             tr("Paste copied objects, or rows from a spreadsheet"))
                             .runs(pasteOrExplain, window_);
        QAction* duplicate =
            add("duplicate", tr("Dup&licate"), {Qt::CTRL | Qt::Key_D}).runs(duplicateSelection, workspace_);
        actions_.remove = add("delete", tr("&Delete"), {Qt::Key_Delete, Qt::Key_Backspace}, "delete",
                              tr("Remove what is selected"))
                              .runs(&Workspace::removeSelection, workspace_);
        window().findChild<BallsPanel*>()->table().addActions(
            {paste, needingAny(duplicate), needingAny(actions_.remove)});
        edit->addSeparator();
        QAction* pin = needing(
            1, add("pin", tr("Pin in Place"), {Qt::Key_I}, {}, tr("A pinned ball never moves or turns"))
                   .sets(pinSelection, workspace_));
        const auto showPinned = [this, pin] { pin->setChecked(isSelectionPinned(document_)); };
        follow(document_, &Document::selectionChanged, showPinned);
        follow(document_, &Document::changed, showPinned);
        addArranging(edit);
        edit->addSeparator();
        add("selectAll", tr("Select &All"), {QKeySequence::SelectAll}).runs([this] {
            document_.selectObjects(Selection::allOf(document_.scene()));
        });
        add("selectNext", tr("Select &Next Ball"), {Qt::Key_N})
            .runs(selectNeighbour, window_, Direction::Forward);
        add("selectPrevious", tr("Select Pre&vious Ball"), {Qt::SHIFT | Qt::Key_N})
            .runs(selectNeighbour, window_, Direction::Back);

        auto* context = new QMenu(&window());
        context->setObjectName("contextMenu");
        context->addActions(edit->actions().mid(firstInContextMenu));
        connect(&stage_.tools(), &ToolController::contextMenuWanted, context,
                [context](QPoint where) { context->popup(where); });
    }

    void addArranging(QMenu* edit) {
        const auto arranges = [this](MenuItem item, std::size_t least, const QString& name, auto change,
                                     auto... how) {
            const auto arrange = [=](SceneObjects& objects) { change(objects.balls, how...); };
            needing(least, item.runs([=, this] { workspace_.get().editSelection(name, arrange); }));
        };
        menu_ = edit->addMenu(tr("Al&ign"));
        arranges(add("alignRow", tr("Centres in a R&ow")), 2, tr("Align"), align, &Vec2::y, Edge::Centre);
        arranges(add("alignColumn", tr("Centres in a &Column")), 2, tr("Align"), align, &Vec2::x,
                 Edge::Centre);
        arranges(add("alignLeft", tr("&Left Edges")), 2, tr("Align"), align, &Vec2::x, Edge::Low);
        arranges(add("alignRight", tr("&Right Edges")), 2, tr("Align"), align, &Vec2::x, Edge::High);
        arranges(add("alignTop", tr("&Top Edges")), 2, tr("Align"), align, &Vec2::y, Edge::High);
        arranges(add("alignBottom", tr("&Bottom Edges")), 2, tr("Align"), align, &Vec2::y, Edge::Low);
        menu_ = edit->addMenu(tr("Di&stribute"));
        arranges(add("distributeX", tr("&Left to Right")), 3, tr("Distribute"), distribute, &Vec2::x);
        arranges(add("distributeY", tr("&Top to Bottom")), 3, tr("Distribute"), distribute, &Vec2::y);
        menu_ = edit->addMenu(tr("&Mirror"));
        needingAny(add("mirrorX", tr("&Left to Right")).runs(mirrorSelection, workspace_, &Vec2::x));
        needingAny(add("mirrorY", tr("&Top to Bottom")).runs(mirrorSelection, workspace_, &Vec2::y));
        menu_ = edit;
        arranges(add("reverse", tr("R&everse Velocities"), {Qt::Key_R}), 1, tr("Reverse Velocities"),
                 reverseVelocities);
    }

    void addTools() {
        ToolController& tools = stage_.tools();
        auto* group = new QActionGroup(menu_);
        for (const std::unique_ptr<Tool>& tool : tools.all()) {
            const Tool::Caption caption = tool->caption();
            QAction* action =
                group->addAction(add(caption.name, caption.label, {caption.key}, caption.icon, caption.help)
                                     .sets([&tools, caption](bool) { tools.setTool(caption.name); }));
            follow(tools, &ToolController::toolChanged,
                   [&tools, action, own = tool.get()] { action->setChecked(&tools.tool() == own); });
        }
        actions_.tools = group->actions();
    }

    void addScene() {
        QMenu* scene = menu_ = bar_.addMenu(tr("&Scene"));
        addTools();
        QAction* snap = add("snap", tr("Sn&ap"), {Qt::Key_S}, "snap",
                            tr("Snap to contact, to other things and to the grid"))
                            .sets(&ToolController::setSnapping, &stage_.tools());
        remember("tools/snap", true, snap);
        scene->addSeparator();
        add("addBall", tr("Add a &Ball"), {Qt::Key_A, Qt::Key_Insert}).runs(addBallByKey, window_);
        add("editValues", tr("Type Exact &Values"), {Qt::Key_E}).runs(focusValues, window_);
        actions_.generate = buttonFor(menu_ = scene->addMenu(tr("&Generate")));
        for (const Generator& generator : generators()) {
            add(generator.name, generator.title + QStringLiteral("…")).runs([this, generator] {
                playback_.pause();
                openModal(new GeneratorDialog(generator, workspace_, &window()));
            });
        }
        menu_ = scene->addMenu(tr("Gravit&y"));
        addGravityPresets();
        menu_ = scene;
        scene->addSeparator();
        actions_.mendOverlaps = add("mendOverlaps", tr("&Mend Overlaps"), {Qt::Key_M}, {},
                                    tr("Move balls apart by as little as possible"))
                                    .runs(mendOverlaps, window_);
        actions_.mendLinks =
            add("mendLinks", tr("Men&d Links"), {}, {},
                tr("Give rods and strings the length that fits, and remove what names a missing ball"))
                .runs(mendBrokenLinks, workspace_);
        follow(document_, &Document::changed,
               [this] { actions_.mendLinks->setEnabled(!findLinkProblems(document_.scene()).empty()); });
        QAction* restart =
            add("useAsStart", tr("&Use This Moment as Start")).runs(&Workspace::useMomentAsStart, workspace_);
        actions_.randomStart = add("randomStart", tr("New &Random Start")).runs(drawRandomStart, workspace_);
        actions_.switchToExact =
            add("switchToExact", tr("Switch to the E&xact Rule")).runs(switchToExact, window_);
        actions_.randomStart->setIconText(tr("New Start"));
        actions_.switchToExact->setIconText(tr("Use Exact Rule"));
        follow(playback_, &Playback::refreshed, [this, restart] {
            const bool isRecording = workspace_.get().isRecording();
            actions_.mendOverlaps->setEnabled(!isRecording && !document_.problems().empty());
            restart->setEnabled(isRecording || !playback_.isAtStart());
            actions_.generate->setEnabled(!isRecording);
            actions_.randomStart->setEnabled(findExample(document_.scene().view.randomStart) != nullptr);
            actions_.switchToExact->setEnabled(document_.scene().rule != exactRuleName);
        });
    }

    void addGravityPresets() {
        auto* group = new QActionGroup(menu_);
        for (const GravityPreset& preset : gravityPresets) {
            QAction* action = add(preset.name, Wording::catalog(preset.label)).sets([this, &preset](bool) {
                preset.apply(workspace_);
            });
            group->addAction(action);
            follow(document_, &Document::changed, [this, action, &preset] {
                action->setChecked(document_.scene().gravity == preset.in(document_.scene()));
            });
        }
    }

    void addExamples() {
        QMenu* examples = bar_.addMenu(tr("E&xamples"));
        menu_ = examples;
        actions_.gallery = add("gallery", tr("&Gallery…"), {Qt::CTRL | Qt::Key_G}, "examples",
                               tr("Choose an example by its picture"))
                               .runs(showGallery, window_);
        actions_.gallery->setIconText(tr("Examples"));
        examples->addSeparator();
        std::string_view group;
        for (const Example& example : allExamples()) {
            if (std::exchange(group, example.group) != example.group) {
                menu_ = examples->addMenu(Wording::catalog(group));
            }
            add(qt(example.name), plainMenuText(Wording::catalog(example.title)))
                .runs(openExample, window_, std::cref(example));
        }
    }

    void addRun() {
        menu_ = bar_.addMenu(tr("&Run"));
        const auto moves = [this](auto command, auto... how) {
            (playback_.*command)(how...);
            // A field that kept the focus would swallow the next Home, comma or full stop.
            if (qobject_cast<NumberField*>(window().focusWidget()) != nullptr) {
                stage_.canvas().setFocus();
            }
        };
        actions_.play = add("play", tr("&Play"), {Qt::Key_Space}, "play", tr("Play or pause"))
                            .runs(moves, &Playback::playOrPause);
        actions_.play->setAutoRepeat(false);
        follow(playback_, &Playback::playingChanged, [this] {
            actions_.play->setText(playback_.isPlaying() ? tr("&Pause") : tr("&Play"));
            actions_.play->setIcon(icon(playback_.isPlaying() ? "pause" : "play"));
        });
        actions_.stepForward =
            add("stepForward", tr("Step &Forward"), {Qt::Key_Period}, "step-forward", tr("One frame forward"))
                .runs(moves, &Playback::stepFrames, 1);
        actions_.stepBack =
            add("stepBack", tr("Step &Back"), {Qt::Key_Comma}, "step-back", tr("One frame back"))
                .runs(moves, &Playback::stepFrames, -1);
        actions_.toStart = add("toStart", tr("Back to &Start"), {Qt::Key_Home}, "start")
                               .runs(moves, &Playback::pauseAt, 0.0);
        actions_.goToTime =
            add("goToTime", tr("Go to a &Time"), {Qt::Key_T}).runs(&Playback::pause, &playback_);
        menu_->addSeparator();
        actions_.nextCollision =
            add("nextCollision", tr("&Next Collision"), {Qt::Key_BracketRight}, "next-collision",
                tr("To the next collision; of the selected balls, if there are any"))
                .runs(moves, &Playback::seekNeighbour, Direction::Forward);
        actions_.previousCollision =
            add("previousCollision", tr("P&revious Collision"), {Qt::Key_BracketLeft}, "previous-collision",
                tr("To the previous collision; of the selected balls, if there are any"))
                .runs(moves, &Playback::seekNeighbour, Direction::Back);
        add("pauseAtCollisions", tr("Pause at &Each Collision"), {Qt::Key_P})
            .sets(setPausing, std::ref(playback_));
        menu_->addSeparator();
        add("faster", tr("F&aster"), {Qt::Key_Greater}).runs(stepSpeed, std::ref(playback_), 1);
        add("slower", tr("S&lower"), {Qt::Key_Less}).runs(stepSpeed, std::ref(playback_), -1);
        menu_->addSeparator();
        actions_.compare = add("compare", tr("&Compare"), {Qt::Key_C}, "compare",
                               tr("Run the same start under a second rule"))
                               .sets(setComparing, window_);
        actions_.firstParting = add("firstParting", tr("Go to the First &Difference"), {Qt::Key_D})
                                    .runs(goToFirstParting, window_);
        actions_.swapRules = add("swapRules", tr("S&wap the Two Rules"), {}, {},
                                 tr("The list and the Collision page show the scene's own rule"))
                                 .runs(swapRules, workspace_);
        actions_.firstParting->setIconText(tr("First Difference"));
        actions_.swapRules->setIconText(tr("Swap"));
        actions_.compareFromHere =
            add("compareFromHere", tr("Compare from T&his Frame"), {Qt::SHIFT | Qt::Key_C}, {},
                tr("Start the rule anew from this frame of the recording"))
                .runs(&Playback::compareFromHere, &playback_);
        actions_.compareFromHere->setIconText(tr("From Here"));
        follow(playback_, &Playback::comparisonChanged, [this] {
            const bool on = !playback_.compared().name.empty();
            actions_.compare->setChecked(on);
            actions_.firstParting->setEnabled(on);
            actions_.swapRules->setEnabled(on && !playback_.run().given);
            actions_.compareFromHere->setEnabled(on && playback_.run().audit);
        });
    }

    void addView() {
        QMenu* view = menu_ = bar_.addMenu(tr("&View"));
        const auto zoom = [&canvas = stage_.canvas()](double by) {
            canvas.zoom(by, canvas.mapping().rect().center());
        };
        add("zoomIn", tr("Zoom &In"), {QKeySequence::ZoomIn, Qt::CTRL | Qt::Key_Equal}).runs(zoom, 1.25);
        add("zoomOut", tr("Zoom &Out"), {QKeySequence::ZoomOut}).runs(zoom, 0.8);
        actions_.fit = add("fit", tr("&Fit to Window"), {Qt::Key_F, Qt::CTRL | Qt::Key_0}, "fit",
                           tr("Fit the box to the window"))
                           .runs(&CanvasView::fitToWindow, &stage_.canvas());
        actions_.fit->setIconText(tr("Fit"));
        view->addSeparator();
        addTeaching();
        view->addSeparator();
        actions_.overlays = buttonFor(menu_ = view->addMenu(tr("&Show")));
        std::vector overlays(viewSwitches.begin(), viewSwitches.end());
        std::erase_if(overlays, [](const ViewSwitch& row) { return row.label == nullptr; });
        std::ranges::stable_sort(
            overlays, {}, [](const ViewSwitch& row) { return std::pair(row.shortcut == 0, row.shortcut); });
        for (const ViewSwitch& row : overlays) {
            addViewSwitch(qt(row.key), Wording::catalog(row.label), row.member, row.shortcut);
        }
        menu_->addSeparator();
        Instruments* instruments = &stage_.tools().instruments();
        add("ruler", tr("R&uler"), {Qt::Key_U}).sets(&Instruments::setShown, instruments, Instruments::Ruler);
        add("protractor", tr("&Protractor"), {Qt::Key_O})
            .sets(&Instruments::setShown, instruments, Instruments::Protractor);
        menu_->addSeparator();
        add("longerArrows", tr("L&onger Arrows"), {Qt::Key_Equal, Qt::Key_Plus})
            .runs(stepArrowScale, window_, true);
        add("shorterArrows", tr("Sho&rter Arrows"), {Qt::Key_Minus}).runs(stepArrowScale, window_, false);
        add("fitArrows", tr("Fit Arrows to the Vie&w"), {Qt::Key_0})
            .runs(setArrowScale, workspace_, std::nullopt);
        menu_->addSeparator();
        addViewSwitch("followCentreOfMass", tr("&Follow the Centre of Mass"),
                      &ViewSettings::followCentreOfMass, 0);
        menu_ = view;
        add("showNotes", tr("Show the Scene's &Notes")).runs(&Stage::showNotesAgain, &stage_);
        view->addAction(stage_.answerSwitch());
        QAction* digits = add("moreDigits", tr("&More Digits"), {}, {},
                              tr("Show results with six significant figures, not three"))
                              .sets(showMoreDigits);
        remember("window/moreDigits", false, digits);
        window().findChild<QWidget*>("collisionPage")->addAction(digits);
        remember("window/dark", false, add("dark", tr("&Dark Colours")).sets(useDarkColors));
        addLanguages();
        menu_ = view;
        view->addSeparator();
        for (int key = Qt::Key_1; const PanelSet::Entry& entry : window().panels().all()) {
            add(entry.name + "PanelAction", entry.title,
                {key <= Qt::Key_9 ? Qt::CTRL | static_cast<Qt::Key>(key++) : Qt::CTRL | Qt::Key_T})
                .runs(focusPanel, window_, entry.name);
        }
        add("resetLayout", tr("&Reset the Layout")).runs([this] {
            window().panels().resetLayout(window().size());
        });
    }

    void addTeaching() {
        const MenuItem present =
            add("present", tr("&Present"), {Qt::Key_F11}, {}, tr("Full screen and large type, for a class"));
        QAction* predict = add("predictFirst", tr("Predic&t First"), {Qt::Key_G}, {},
                               tr("Hide the look-ahead, the notes and all results until they are played"))
                               .sets(&Playback::setPredicting, std::ref(playback_));
        auto* presenter = new Presenter(window(), predict, actions_.gallery, actions_.tools.mid(1));
        actions_.present = present.sets(&Presenter::setPresenting, presenter);
        connect(presenter, &Presenter::presentingChanged, actions_.present, &QAction::setChecked);
    }

    void addLanguages() {
        menu_ = menu_->addMenu(tr("&Language"));
        auto* group = new QActionGroup(menu_);
        for (const QString& code : QStringList{QString()} + allLanguages()) {
            QAction* action =
                add("language_" + code, code.isEmpty() ? tr("As the &System") : languageName(code))
                    // Later, as the switch deletes this menu.
                    .sets([code](bool) { QTimer::singleShot(0, [code] { switchLanguage(code); }); });
            group->addAction(action)->setChecked(code == languageInUse());
        }
    }

    void addViewSwitch(const QString& name, const QString& text, bool ViewSettings::*member, char key) {
        QAction* action = add(name, text, {QKeySequence(key)})
                              .sets(setViewSwitch, workspace_, withoutMnemonic(text), member);
        follow(document_, &Document::changed,
               [=, this] { action->setChecked(document_.scene().view.*member); });
    }

    MainWindow& window() { return window_; }

    // Wrapped, so that `runs` passes on a reference where it would copy.
    std::reference_wrapper<MainWindow> window_;
    std::reference_wrapper<Workspace> workspace_ = window().workspace();
    Document& document_ = window().workspace().document();
    Playback& playback_ = window().workspace().playback();
    Stage& stage_ = window().stage();
    QMenuBar& bar_ = *window().menuBar();
    QMenu* menu_ = nullptr; ///< The one that `add` adds to.
    Actions actions_{};
};

} // namespace

Actions addMenus(MainWindow& window) {
    return (new Menus(window))->actions();
}

} // namespace carom
