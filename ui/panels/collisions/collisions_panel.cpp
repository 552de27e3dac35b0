#include "ui/panels/collisions/collisions_panel.h"

#include "core/physics/totals.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/number_field.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QScrollBar>

#include <utility>

namespace carom {
namespace {

/// The balls with one of these names or ids. Commas part them, unless the whole text is a name.
std::vector<BallIndex> ballsNamed(const QString& text, const Scene& scene) {
    std::vector<std::pair<std::string, BallId>> words;
    QStringList parts = text.split(',', Qt::SkipEmptyParts);
    parts << text;
    for (const QString& word : parts) {
        words.emplace_back(word.trimmed().toStdString(), word.toULongLong());
    }
    std::vector<BallIndex> balls;
    for (BallIndex i = 0; i < scene.balls.size(); ++i) {
        const Ball& ball = scene.balls[i];
        if (std::ranges::any_of(words, [&ball](const auto& word) {
                return ball.id == word.second ||
                       (!ball.name.empty() && qstricmp(ball.name.c_str(), word.first.c_str()) == 0);
            })) {
            balls.push_back(i);
        }
    }
    return balls;
}

} // namespace

CollisionsPanel::CollisionsPanel(Workspace& workspace)
    : Panel(workspace), pairs_(new QCheckBox(tr("Pairs"))), walls_(new QCheckBox(tr("Wall hits"))),
      balls_(new TypingLine), count_(plainLabel()), table_(new CollisionTable(workspace)),
      totals_(new FigureTable(tr("Totals"), {tr("Totals"), tr("x"), tr("y"), tr("size")})),
      halves_(new QVBoxLayout(this)) {
    pairs_->setObjectName("listPairs");
    pairs_->setChecked(true);
    walls_->setObjectName("listWalls");
    walls_->setToolTip(tr("List wall hits too, and stop at them when going from collision to collision"));
    balls_->setObjectName("listBalls");
    balls_->setAccessibleName(tr("Filter by ball"));
    balls_->setPlaceholderText(tr("Filter by ball"));
    balls_->setToolTip(tr("Names or numbers of balls, with commas between"));
    balls_->setClearButtonEnabled(true);
    totals_->setObjectName("totals");
    count_->setObjectName("listedCount");

    auto* filters = new QHBoxLayout;
    filters->addWidget(pairs_);
    filters->addWidget(walls_);
    filters->addWidget(balls_, 1);
    filters->addWidget(count_);
    auto* rows = new QHBoxLayout;
    rows->setSpacing(0);
    rows->addWidget(table_);
    rows->addWidget(table_->scrollBar());
    auto* list = new QVBoxLayout;
    list->addLayout(filters);
    list->addLayout(rows, 1);
    halves_->setContentsMargins(4, 2, 4, 2);
    halves_->setSpacing(4);
    halves_->addLayout(list, 1);
    halves_->addWidget(totals_, 0, Qt::AlignTop);

    connect(pairs_, &QCheckBox::toggled, this, &CollisionsPanel::applyFilter);
    connect(walls_, &QCheckBox::toggled, this, &CollisionsPanel::applyFilter);
    connect(balls_, &QLineEdit::textChanged, this, &CollisionsPanel::applyFilter);
    connect(&workspace.document(), &Document::changed, this, &CollisionsPanel::applyFilter);
    connect(&workspace.document(), &Document::changed, this, &CollisionsPanel::followWorld);
    connect(&workspace.document(), &Document::wasReset, balls_, &QLineEdit::clear);
    followWorld();
    showTotals();
}

/// With gravity or barriers, what a ball does at a wall is much of the story.
void CollisionsPanel::followWorld() {
    const Scene& scene = workspace_.scene();
    const bool matter = scene.gravity != Vec2{} || !scene.barriers.empty();
    if (std::exchange(wallsMatter_, matter) != matter) {
        walls_->setChecked(matter);
    }
}

void CollisionsPanel::applyFilter() {
    CollisionFilter filter{pairs_->isChecked(), walls_->isChecked()};
    const QString text = balls_->text().trimmed();
    if (!text.isEmpty()) {
        filter.balls = ballsNamed(text, workspace_.scene());
    }
    namesNoBall_ = !text.isEmpty() && filter.balls.empty();
    workspace_.playback().setListed(namesNoBall_ ? CollisionFilter{false, false} : filter);
    refreshSoon();
}

void CollisionsPanel::refresh() {
    const Timeline* timeline = workspace_.playback().timeline();
    const bool scanning = timeline != nullptr && timeline->log().isScanning();
    const std::uint64_t listed = workspace_.playback().listedCount();
    const std::uint64_t reached = workspace_.readings().reachedCount();
    if (namesNoBall_) {
        count_->setText(tr("no such ball"));
    } else if (reached < listed && !scanning) {
        count_->setText(tr("%L1 of %L2").arg(reached).arg(listed));
    } else {
        count_->setText((scanning ? tr("%L1 so far…") : tr("%L1 listed")).arg(listed));
    }
    table_->refresh();
    showTotals();
}

void CollisionsPanel::showTotals() {
    const Ledger& ledger = workspace_.frame().ledger;
    const Totals totals = workspace_.readings().totals();
    const auto vectorRow = [&](const QString& label, Vec2 value) {
        const double scale = std::max(momentumScale(totals), ledger.wallPush);
        return std::vector<Cell>{{label},
                                 numberCell(value.x, scale),
                                 numberCell(value.y, scale),
                                 numberCell(length(value), scale)};
    };
    const EnergyKinds& kinds = workspace_.readings().energyKinds();
    const EnergyBudget energy = workspace_.readings().energyBudget();
    std::vector<std::vector<Cell>> rows{vectorRow(tr("Momentum (kg·m/s)"), totals.momentum),
                                        vectorRow(tr("From the walls (N·s)"), ledger.wallImpulse)};
    const auto addEnergy = [&](bool wanted, const QString& label, double joules) {
        if (wanted) {
            rows.push_back({{label}, {}, {}, numberCell(joules, energy.scale())});
        }
    };
    if (kinds.potential) {
        rows.push_back(vectorRow(tr("From gravity (N·s)"), totals.gravityImpulse));
    }
    addEnergy(true, tr("Kinetic energy (J)"), totals.kineticEnergy);
    if (kinds.rotational) { // On the same row, or the totals would not fit a low screen.
        rows.back()[1] = {tr("turning:")};
        rows.back()[2] = numberCell(energy.rotational, energy.scale());
    }
    addEnergy(kinds.potential, tr("Potential energy (J)"), energy.potential);
    addEnergy(kinds.stored, tr("Stored energy (J)"), energy.stored);
    addEnergy(true, tr("Energy lost (J)"), energy.lost);
    if (kinds.rotational) {
        const double scale = momentumScale(totals) * length(totals.centreOfMass);
        rows.push_back({{tr("Angular mom. (kg·m²/s)")}, {}, {}, numberCell(totals.angularMomentum, scale)});
    }
    totals_->setRows(rows);
}

void CollisionsPanel::resizeEvent(QResizeEvent*) {
    const bool wide = width() > 800;
    halves_->setDirection(wide ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    halves_->setStretch(1, wide ? 1 : 0);
}

} // namespace carom
