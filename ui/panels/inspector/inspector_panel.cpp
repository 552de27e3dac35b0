#include "ui/panels/inspector/inspector_panel.h"

#include "core/physics/partner.h"
#include "ui/text/audit_wording.h"
#include "ui/text/number_format.h"
#include "ui/text/wording.h"
#include "ui/text/worked_solution.h"
#include "ui/theme/theme.h"
#include "ui/widgets/dialogs.h"

#include <QCheckBox>
#include <QTabWidget>
#include <QVBoxLayout>

#include <numbers>

namespace carom {
namespace {

QLabel* paragraph(const QString& key) {
    QLabel* label = wrappingLabel(key);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    label->setFocusPolicy(Qt::NoFocus);
    label->setMinimumWidth(100);
    return label;
}

void showLines(QLabel* label, const QStringList& lines) {
    label->setText(lines.join('\n'));
    label->setVisible(!lines.isEmpty());
}

QWidget* column(std::initializer_list<QWidget*> widgets) {
    auto* page = new QWidget;
    auto* layout = new QVBoxLayout(page);
    layout->setContentsMargins(4, 4, 4, 4);
    for (QWidget* widget : widgets) {
        layout->addWidget(widget);
    }
    layout->addStretch();
    return page;
}

/// Anticlockwise from the x axis. A ball at rest has no direction.
std::vector<Cell> directionRow(const QString& label, Vec2 before, Vec2 after, double speedScale) {
    const auto cleaned = [speedScale](Vec2 v) {
        return Vec2{isRoundingError(v.x, speedScale) ? 0 : v.x, isRoundingError(v.y, speedScale) ? 0 : v.y};
    };
    const auto cellOf = [](Vec2 v) {
        return v == Vec2{} ? Cell{QStringLiteral("–")} : numberCell(degreesOf(v), 180);
    };
    before = cleaned(before);
    after = cleaned(after);
    return {{label}, cellOf(before), cellOf(after), cellOf({dot(before, after), cross(before, after)})};
}

} // namespace

InspectorPanel::InspectorPanel(Workspace& workspace)
    : Panel(workspace), heading_(paragraph("inspected")), faults_(paragraph("faults")),
      balances_(paragraph("balances")), notes_(paragraph("collisionNotes")), working_(paragraph("working")),
      centreOfMass_(new QCheckBox(tr("Centre-of-mass frame"))),
      together_(new FigureTable(tr("Contacts at this instant"),
                                {tr("At this instant"), tr("Impulse (N·s)"), tr("Lost (J)")})),
      facts_(new FigureTable(tr("Figures of the collision"), {QString(), tr("Value")})),
      motions_(
          new FigureTable(tr("Before and after"), {QString(), tr("Before"), tr("After"), tr("Change")})) {
    together_->setObjectName("together");
    facts_->setObjectName("facts");
    motions_->setObjectName("motions");
    centreOfMass_->setObjectName("centreOfMassFrame");

    auto* tabs = new QTabWidget;
    details_ = tabs;
    tabs->setAccessibleName(tr("Inspector pages"));
    tabs->setDocumentMode(true);
    tabs->addTab(scrolling(column({faults_, balances_, notes_, together_, working_})), tr("Why"));
    tabs->addTab(scrolling(column({motions_})), tr("Before and After"));
    tabs->addTab(scrolling(column({facts_})), tr("Figures"));
    auto* top = new QHBoxLayout;
    top->addWidget(heading_, 1);
    top->addWidget(centreOfMass_);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 2, 2, 2);
    layout->setSpacing(2);
    layout->addLayout(top);
    layout->addWidget(tabs, 1);

    connect(centreOfMass_, &QCheckBox::toggled, this, [this](bool on) {
        workspace_.setReferenceFrame(on ? ReferenceFrame::CentreOfMass : ReferenceFrame::Box);
        refreshSoon();
    });
    const auto choose = [this](const QModelIndex& index) {
        together_->clearSelection();
        workspace_.playback().seekCollision(listed_.at(index.row()));
    };
    connect(together_, &QTableView::clicked, this, choose);
    connect(together_, &QTableView::activated, this, choose);
}

void InspectorPanel::refresh() {
    const Scene& scene = workspace_.scene();
    const Run& run = workspace_.playback().run();
    const std::uint64_t index = workspace_.readings().inspectedIndex();
    const std::vector<Collision> event =
        index != 0 ? run.timeline->recent().eventOf(index) : std::vector<Collision>();
    QStringList faults;
    for (const MissedContact& missed : run.missedAtPlayhead(scene)) {
        faults << Wording::missed(missed, scene);
    }
    faults = faults.mid(0, 5);
    details_->setVisible(!event.empty());
    centreOfMass_->setVisible(!event.empty());
    if (event.empty()) {
        heading_->setText(
            !faults.isEmpty()
                ? faults.join('\n')
                : tr("Choose a collision to see why it came out as it did: press ] for the next one, "
                     "or click a row of the table or a mark on the time bar."));
        return;
    }

    const Collision collision = withMoverFirst(event[index - event.front().index], scene);
    const CollisionAnalysis analysis = analyse(collision, scene, workspace_.referenceFrame());
    const bool inexact = !run.abilities().exact;
    const bool bothMove = partnerOf(collision, scene).moves();
    heading_->setText((bothMove ? tr("Collision %1 at %2 s\nm₁: %3,  m₂: %4")
                                : tr("Collision %1 at %2 s\nm₁: %3,  against: %4"))
                          .arg(QString::number(collision.index), shownNumber(collision.time, 8),
                               Wording::subject(scene, collision.a.ball),
                               collision.isPair() ? Wording::subject(scene, collision.b.ball)
                                                  : Wording::partner(scene, collision)));
    centreOfMass_->setEnabled(bothMove);
    faults_->setPalette(withFaultText(palette()));
    if (inexact && !run.audit) {
        faults += Wording::faults(collision, scene);
    }
    if (run.abilities().fixedStep && scene.gravity != Vec2{}) {
        faults << Wording::fallDrift(run.name, scene, run.frame());
    }
    showLines(faults_, faults);
    const WorkedSolution working(collision, analysis, scene, inexact);
    showLines(balances_, run.audit ? AuditWording::measured(run.audit->replay->collisions[index - 1],
                                                            run.audit->replay->recording)
                                   : working.balances());
    showLines(notes_, Wording::notes(collision, scene));
    showLines(working_,
              (inexact ? QStringList{tr("The exact formula for the same contact:")} : QStringList()) +
                  working.steps());
    // The formula would take a gap within the noise, or a wall that is only guessed, at its word.
    if (run.audit && (run.audit->isMeasured || !(collision.isPair() || scene.box.walls))) {
        working_->hide();
    }
    showTogether(event, index);
    showFacts(collision, analysis);
    showMotions(collision, analysis);
}

void InspectorPanel::showTogether(const std::vector<Collision>& event, std::uint64_t inspected) {
    constexpr std::uint64_t most = 12;
    const std::uint64_t first =
        (inspected - event.front().index) - std::min(inspected - event.front().index, most / 2);
    std::vector<std::vector<Cell>> rows;
    listed_.clear();
    for (const Collision& raw : std::span(event).subspan(first, std::min(most, event.size() - first))) {
        const Collision collision = inIdOrder(raw, workspace_.scene());
        const QString pair =
            tr("%1 No. %2:  %3 and %4")
                .arg(collision.index == inspected ? QStringLiteral("▸") : QStringLiteral("  "),
                     QString::number(collision.index),
                     Wording::ball(workspace_.scene(), collision.a.ball).left(12),
                     Wording::partner(workspace_.scene(), collision).left(12));
        rows.push_back({{pair}, numberCell(collision.impulse), numberCell(collision.energyLost + 0.0)});
        listed_.push_back(collision.index);
    }
    together_->setRows(rows);
    together_->setVisible(event.size() > 1);
}

void InspectorPanel::showFacts(const Collision& collision, const CollisionAnalysis& analysis) {
    const double speed = length(collision.a.before) + length(collision.b.before);
    const double radius = workspace_.scene().balls[collision.a.ball].radius;
    const Cell angle = analysis.outgoingAngle
                           ? numberCell(*analysis.outgoingAngle * 180 / std::numbers::pi, 1e3)
                           : Cell{collision.isPair() ? tr("none: a ball is at rest") : tr("none")};
    std::vector<std::vector<Cell>> rows{
        {{tr("Contact point (m)")}, {vectorText(collision.point)}},
        {{tr("Normal n, from 1 to 2")}, {vectorText(collision.normal)}},
        {{tr("Impact parameter (m)")}, numberCell(analysis.impactParameter, radius)},
        {{tr("Approach speed u (m/s)")}, numberCell(analysis.approachSpeed, speed)},
        {{tr("Parting speed (m/s)")}, numberCell(analysis.partingSpeed, speed)},
        {{tr("Restitution e")}, numberCell(collision.restitution)},
        {{tr("Impulse J (N·s)")}, numberCell(collision.impulse)},
        {{tr("Energy lost (J)")}, numberCell(collision.energyLost + 0.0, analysis.sum.before.kineticEnergy)},
        {{tr("Angle between the paths (°)")}, angle},
        {{tr("Velocity of this frame (m/s)")}, {vectorText(analysis.frameVelocity, 6, speed)}}};
    if (partnerOf(collision, workspace_.scene()).friction > 0 || collision.frictionImpulse != 0) {
        rows.push_back({{tr("Tangent t")}, {vectorText(perpendicular(collision.normal))}});
        rows.push_back({{tr("Slip before (m/s)")}, numberCell(analysis.rubbing.slipBefore, speed)});
        rows.push_back({{tr("Slip after (m/s)")}, numberCell(analysis.rubbing.slipAfter, speed)});
        rows.push_back(
            {{tr("Impulse T along t (N·s)")}, numberCell(collision.frictionImpulse, collision.impulse)});
    }
    facts_->setRows(rows);
}

void InspectorPanel::showMotions(const Collision& collision, const CollisionAnalysis& analysis) {
    const double speed = length(collision.a.before) + length(collision.b.before) + length(collision.a.after);
    const bool turns = analysis.sum.before.rotationalEnergy + analysis.sum.after.rotationalEnergy > 0;
    std::vector<std::vector<Cell>> rows;
    const auto addBlock = [&](const QString& heading, const MotionChange& motion) {
        const auto addRow = [&](const QString& label, double before, double after, double scale) {
            rows.push_back({{label},
                            numberCell(before, scale),
                            numberCell(after, scale),
                            numberCell(after - before, scale)});
        };
        const auto& [mass, before, after] = motion;
        rows.push_back({Cell{heading}});
        addRow(tr("Speed (m/s)"), length(before.velocity), length(after.velocity), speed);
        rows.push_back(directionRow(tr("Direction (°)"), before.velocity, after.velocity, speed));
        if (turns && &motion != &analysis.sum) {
            addRow(tr("Spin (rad/s)"), before.spin, after.spin, std::abs(before.spin));
        }
        addRow(tr("vx (m/s)"), before.velocity.x, after.velocity.x, speed);
        addRow(tr("vy (m/s)"), before.velocity.y, after.velocity.y, speed);
        addRow(tr("v normal (m/s)"), before.normal, after.normal, speed);
        addRow(tr("v tangential (m/s)"), before.tangential, after.tangential, speed);
        addRow(tr("px (kg·m/s)"), before.momentum.x, after.momentum.x, 1e-3 * mass * speed);
        addRow(tr("py (kg·m/s)"), before.momentum.y, after.momentum.y, 1e-3 * mass * speed);
        addRow(tr("Kinetic energy (J)"), before.kineticEnergy, after.kineticEnergy,
               1e-3 * analysis.sum.before.kineticEnergy);
    };
    const auto headingOf = [](const QString& letter, const QString& name, double mass) {
        return tr("%1: %2, %3 kg").arg(letter, name, shownNumber(mass));
    };
    addBlock(headingOf("m₁", Wording::ball(workspace_.scene(), collision.a.ball), analysis.a.mass),
             analysis.a);
    if (partnerOf(collision, workspace_.scene()).moves()) {
        addBlock(headingOf("m₂", Wording::partner(workspace_.scene(), collision), analysis.b.mass),
                 analysis.b);
        addBlock(tr("Sum, %1 kg; v is the centre of mass's").arg(shownNumber(analysis.sum.mass)),
                 analysis.sum);
    }
    motions_->setRows(rows);
}

} // namespace carom
