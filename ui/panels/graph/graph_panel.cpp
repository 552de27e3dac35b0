#include "ui/panels/graph/graph_panel.h"

#include "core/physics/link_problems.h"
#include "ui/text/number_format.h"
#include "ui/text/wording.h"
#include "ui/widgets/choice_box.h"
#include "ui/widgets/dialogs.h"

#include <QGridLayout>
#include <QListView>
#include <QStandardItemModel>

namespace carom {
namespace {

constexpr std::size_t mostPlottedBalls = 6;

/// In a scene with more, a second simulator runs only on request, and never ahead of the first.
constexpr std::size_t mostBallsRunTwice = 30;

} // namespace

GraphPanel::GraphPanel(Workspace& workspace)
    : Panel(workspace), chooser_(new ChoiceBox(tr("Quantity to plot"))), legend_(new QLabel),
      drift_(wrappingLabel("fallDrift")), chart_(new Chart({}, {})) {
    chooser_->setObjectName("graphQuantity");
    chooser_->setMaxVisibleItems(20);
    chooser_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    chooser_->setMinimumWidth(110);
    for (const GraphQuantity& entry : graphQuantities()) {
        chooser_->addItem(Wording::catalog(entry.label), entry.key);
    }
    chart_->setObjectName("graph");
    legend_->setObjectName("graphLegend");
    legend_->setTextFormat(Qt::RichText);
    legend_->setAlignment(Qt::AlignTop);
    legend_->setContentsMargins(4, 2, 0, 0);
    legend_->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Ignored);
    drift_->hide();
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(drift_, 0, 0, 1, 2);
    layout->addWidget(legend_, 1, 0);
    layout->addWidget(chart_, 1, 1);
    layout->setRowStretch(1, 1);

    Playback& playback = workspace.playback();
    connect(chooser_, &QComboBox::activated, this, [this] { choose(chooser_->currentData().toString()); });
    connect(chart_, &Chart::clicked, &playback, &Playback::pauseAt);
    connect(&playback, &Playback::frameChanged, this,
            [this] { chart_->setPlayhead(workspace_.frame().time); });
    connect(&playback, &Playback::recordingChanged, this, [this] { series_.reset(); });
    connect(&playback, &Playback::comparisonChanged, this,
            [this] { isChosen_ = isChosen_ && quantity().ofBall == nullptr; });
    connect(&workspace.document(), &Document::historyAboutToChange, this, [this] { series_.reset(); });
    connect(&workspace.document(), &Document::wasReset, this, [this] { isChosen_ = hasBeenTried_ = false; });
}

void GraphPanel::choose(const QString& key) {
    chooser_->setCurrentIndex(chooser_->findData(key));
    isChosen_ = true;
    refreshSoon();
}

void GraphPanel::setMargins(int legend, int left, int right) {
    legend_->setFixedWidth(legend);
    chart_->shareAxis(left, right);
    refreshSoon();
}

void GraphPanel::setInSight(bool inSight) {
    if (!inSight) {
        workspace_.playback().setTracksSelection(false);
        series_.reset();
    }
    Panel::setInSight(inSight);
}

void GraphPanel::resizeEvent(QResizeEvent*) {
    refreshSoon();
}

const GraphQuantity& GraphPanel::quantity() const {
    return graphQuantities()[chooser_->currentIndex()];
}

QString GraphPanel::fittingKey() const {
    const Scene& scene = workspace_.scene();
    if (scene.balls.size() > mostBallsRunTwice || !workspace_.playback().compared().name.empty()) {
        return "energy";
    }
    Vec2 motion;
    for (const Ball& ball : scene.balls) {
        motion += Vec2{std::abs(ball.velocity.x), std::abs(ball.velocity.y)};
    }
    const bool falls = scene.gravity.y != 0 && scene.friction.walls == 0 && scene.links.empty();
    return falls || motion.y > 2 * motion.x ? "vy" : "vx";
}

/// All that can move if they are few, and else the selected ones or the first.
std::vector<BallIndex> GraphPanel::plottedBalls() const {
    const std::vector<Ball>& all = workspace_.scene().balls;
    std::vector<BallIndex> balls;
    for (BallIndex i = 0; i < all.size() && balls.size() <= mostPlottedBalls; ++i) {
        if (!all[i].pinned) {
            balls.push_back(i);
        }
    }
    if (const std::vector<BallIndex>& selected = workspace_.selection();
        balls.size() > mostPlottedBalls && !selected.empty()) {
        balls.assign(selected.begin(),
                     selected.begin() + std::min<std::ptrdiff_t>(std::ssize(selected), mostPlottedBalls));
    }
    balls.resize(std::min(balls.size(), mostPlottedBalls));
    return balls;
}

/// What is to come would answer the scene's question before it has been tried.
bool GraphPanel::showsAhead() const {
    return !workspace_.playback().isPredicting() && (hasBeenTried_ || workspace_.scene().answer.empty());
}

void GraphPanel::refresh() {
    Playback& playback = workspace_.playback();
    const Frame& frame = playback.frame();
    const bool isSmall = workspace_.scene().balls.size() <= mostBallsRunTwice;
    hasBeenTried_ = hasBeenTried_ || workspace_.document().isModified() ||
                    (!playback.isPlaying() && frame.ledger.collisions() > 0);
    const bool isSampled = playback.timeline() != nullptr ? playback.timeline()->samples() != nullptr
                                                          : workspace_.readings().energyKinds().any();
    static_cast<QStandardItemModel*>(chooser_->model())
        ->item(chooser_->findData("angular"))
        ->setEnabled(isSampled);
    const bool hasForces = isSampled && playback.run().abilities().exact && !workspace_.isRecording() &&
                           workspace_.document().problems().empty() &&
                           findLinkProblems(workspace_.scene()).empty();
    for (const GraphQuantity& entry : graphQuantities()) {
        if (entry.isForce) { // A simple scene keeps its short list.
            static_cast<QListView*>(chooser_->view())
                ->setRowHidden(chooser_->findData(entry.key), !hasForces);
        }
    }
    if (!isChosen_ || (quantity().isForce && !hasForces)) {
        chooser_->setCurrentIndex(chooser_->findData(fittingKey()));
    }
    const bool isTotal = quantity().ofBall == nullptr;
    playback.setTracksSelection(isInSight() && isTotal && (isChosen_ || isSmall));
    if (isTotal) {
        series_.reset();
    }
    std::vector<Curve> curves =
        isTotal ? totalCurves(quantity(), workspace_, Theme::of(palette())) : curvesOfBalls();
    if (!showsAhead()) {
        cutCurvesAt(frame.time, curves);
    }
    showLegend(curves);
    const double span = leastSpan(curves);
    chart_->setTitle(chooser_->currentText());
    chart_->setAccessibleName(chooser_->currentText());
    chart_->plot(std::move(curves), workspace_.readings().horizon(), span);
    chart_->setPlayhead(frame.time);
    showFallDrift();
}

std::vector<Curve> GraphPanel::curvesOfBalls() {
    constexpr std::uint64_t workPerRefresh = 10'000;
    constexpr std::uint64_t mostWorkAhead = 200'000;
    const Playback& playback = workspace_.playback();
    const double horizon = workspace_.readings().horizon();
    if (std::vector<BallIndex> balls = plottedBalls();
        !series_ || series_->balls() != balls || series_->hasForces() != quantity().isForce) {
        series_ = std::make_unique<BallSeries>(workspace_.document().snapshot(), playback.run().factory(),
                                               std::move(balls), horizon, !workspace_.isRecording(),
                                               quantity().isForce);
    }
    const bool runsAhead = showsAhead() && workspace_.scene().balls.size() <= mostBallsRunTwice &&
                           series_->workDone() < mostWorkAhead;
    const double played = playback.timeline() != nullptr ? playback.timeline()->frontier() : 0;
    if (series_->work(runsAhead ? horizon : played, workPerRefresh)) {
        QMetaObject::invokeMethod(this, &GraphPanel::refreshSoon, Qt::QueuedConnection);
    }
    return ballCurves(quantity(), *series_, workspace_, Theme::of(palette()));
}

/// So that rounding never looks like a change.
double GraphPanel::leastSpan(const std::vector<Curve>& curves) const {
    const Totals& totals = workspace_.readings().totals();
    const double energy = workspace_.readings().energyBudget().scale();
    const double momentum = std::sqrt(2 * totals.mass * energy);
    const std::string_view key = quantity().key;
    double span = 0;
    if (key == "energy") {
        span = energy;
    } else if (key == "momentum" || key == "px" || key == "py") {
        span = 1e-3 * momentum;
    } else if (key == "angular") {
        span = 1e-3 * momentum * workspace_.scene().box.width;
    } else if (key == "vx" || key == "vy" || key == "speed") {
        span = 1e-3 * momentum / totals.mass;
    }
    double largest = 0;
    for (const Curve& curve : curves) {
        for (const Vec2& point : curve.points) {
            largest = std::max(largest, std::abs(point.y));
        }
    }
    if (span > 0) {
        return span;
    }
    return largest > 0 ? largest : 1;
}

void GraphPanel::showLegend(const std::vector<Curve>& curves) {
    const Scene& scene = workspace_.scene();
    const Frame& frame = workspace_.frame();
    const int room = legend_->width() - fontMetrics().horizontalAdvance("● −0.00×10⁻⁰⁰") * 3 / 4;
    QString rows;
    for (std::size_t place = 0; place < curves.size(); ++place) {
        const Curve& curve = curves[place];
        QString value;
        if (quantity().ofBall != nullptr) {
            const BallIndex index = series_->balls()[place];
            const double now =
                quantity().ofBall(BallSeries::Point::in(scene, frame, index, quantity().isForce),
                                  scene.balls[index], massOf(scene.balls[index], scene.massLaw));
            value = std::isnan(now) ? QStringLiteral("?") : figureText(now, leastSpan(curves));
        }
        rows += QStringLiteral("<tr style='color:%1'><td>%2&nbsp;%3</td><td align='right'>%4</td></tr>")
                    .arg(curve.color.name(), curve.style == Qt::SolidLine ? "●" : "○",
                         fontMetrics()
                             .elidedText(curve.name.simplified(), Qt::ElideRight,
                                         value.isEmpty() ? legend_->width() - 20 : room)
                             .toHtmlEscaped(),
                         value);
    }
    legend_->setText("<table width='100%' cellspacing='0' style='white-space:nowrap'>" + rows + "</table>");
}

void GraphPanel::showFallDrift() {
    const Playback& playback = workspace_.playback();
    const Run& run = playback.showsCompared() && playback.compared().abilities().fixedStep
                         ? playback.compared()
                         : playback.run();
    drift_->setText(run.abilities().fixedStep ? Wording::fallDrift(run.name, workspace_.scene(), run.frame())
                                              : QString());
    drift_->setVisible(!drift_->text().isEmpty());
}

} // namespace carom
