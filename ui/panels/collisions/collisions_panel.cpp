#include "ui/panels/collisions/collisions_panel.h"

#include "ui/widgets/dialogs.h"
#include "ui/widgets/fold.h"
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
      stops_(new QCheckBox(tr("Stop at walls"))), balls_(new TypingLine), count_(plainLabel()),
      table_(new CollisionTable(workspace)) {
    pairs_->setObjectName("listPairs");
    pairs_->setChecked(true);
    walls_->setObjectName("listWalls");
    walls_->setChecked(true);
    stops_->setObjectName("stopAtWalls");
    stops_->setToolTip(tr("Stop at wall hits too when going from collision to collision"));
    balls_->setObjectName("listBalls");
    balls_->setAccessibleName(tr("Filter by ball"));
    balls_->setPlaceholderText(tr("Filter by ball"));
    balls_->setToolTip(tr("Names or numbers of balls, with commas between"));
    balls_->setClearButtonEnabled(true);
    count_->setObjectName("listedCount");
    count_->setForegroundRole(QPalette::PlaceholderText);
    count_->setMinimumWidth(1);

    auto* filters = new QWidget;
    auto* choices = new QHBoxLayout(filters);
    choices->setContentsMargins({});
    for (QWidget* choice : std::initializer_list<QWidget*>{pairs_, walls_, stops_, balls_}) {
        choices->addWidget(choice);
    }
    fold_ = new Fold(tr("Filter"), filters);
    fold_->setObjectName("filterFold");
    QLabel* title = plainLabel(tr("Collisions"));
    QFont bold;
    bold.setBold(true);
    title->setFont(bold);
    auto* heading = new QHBoxLayout;
    heading->setSpacing(10);
    heading->addWidget(title);
    heading->addWidget(count_, 1);
    heading->addWidget(fold_);
    auto* rows = new QHBoxLayout;
    rows->addWidget(table_);
    rows->addWidget(table_->scrollBar());
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(12, 2, 6, 0);
    layout->setSpacing(0);
    layout->addLayout(heading);
    layout->addWidget(filters);
    layout->addLayout(rows, 1);

    connect(pairs_, &QCheckBox::toggled, this, &CollisionsPanel::applyFilter);
    connect(walls_, &QCheckBox::toggled, this, &CollisionsPanel::applyFilter);
    connect(stops_, &QCheckBox::toggled, &workspace.playback(), &Playback::setStopsAtWalls);
    connect(balls_, &QLineEdit::textChanged, this, &CollisionsPanel::applyFilter);
    connect(&workspace.document(), &Document::changed, this, &CollisionsPanel::applyFilter);
    connect(&workspace.document(), &Document::changed, this, &CollisionsPanel::followWorld);
    connect(&workspace.document(), &Document::wasReset, this, [this] {
        balls_->clear();
        pairs_->setChecked(true);
        walls_->setChecked(true);
    });
    followWorld();
}

/// With gravity or barriers, or with no other ball to meet, what a ball does at a wall is much of the story.
void CollisionsPanel::followWorld() {
    const Scene& scene = workspace_.scene();
    const bool matter =
        scene.gravity != Vec2{} || countOf(scene) > scene.balls.size() || scene.balls.size() == 1;
    if (std::exchange(wallsMatter_, matter) != matter) {
        stops_->setChecked(matter);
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
    stops_->setEnabled(walls_->isChecked());
    fold_->setInUse(filter != CollisionFilter{.walls = true} || namesNoBall_);
    refreshSoon();
}

void CollisionsPanel::refresh() {
    const Timeline* timeline = workspace_.playback().timeline();
    const bool scanning = timeline != nullptr && timeline->log().isScanning();
    const std::uint64_t listed = workspace_.playback().listedCount();
    const std::uint64_t reached = workspace_.readings().reachedCount();
    if (namesNoBall_) {
        count_->setText(tr("no such ball"));
    } else if (const std::uint64_t hits = workspace_.frame().ledger.wallCollisions;
               hits > 0 && !walls_->isChecked()) {
        count_->setText(tr("%L1, and %L2 hidden at walls").arg(reached).arg(hits));
    } else if (reached < listed && !scanning) {
        count_->setText(tr("%L1 of %L2").arg(reached).arg(listed));
    } else {
        count_->setText(listed == 0 ? QString()
                                    : (scanning ? tr("%L1 so far…") : QStringLiteral("%L1")).arg(listed));
    }
    table_->refresh();
}

} // namespace carom
