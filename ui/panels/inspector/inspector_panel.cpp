#include "ui/panels/inspector/inspector_panel.h"

#include "core/physics/partner.h"
#include "ui/forms/mass_sliders.h"
#include "ui/panels/inspector/force_view.h"
#include "ui/solution/collision_view.h"
#include "ui/solution/worked_solution.h"
#include "ui/text/audit_wording.h"
#include "ui/text/number_format.h"
#include "ui/text/wording.h"
#include "ui/theme/theme.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/fold.h"

#include <QCheckBox>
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
    layout->setContentsMargins({});
    layout->setSpacing(4);
    for (QWidget* widget : widgets) {
        layout->addWidget(widget);
    }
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
    : Panel(workspace), hint_(paragraph("inspected")), faults_(paragraph("faults")),
      measured_(paragraph("measured")), balances_(paragraph("balances")), notes_(paragraph("collisionNotes")),
      working_(paragraph("working")), page_(new CollisionView(workspace)),
      masses_(new MassSliders(workspace)), centreOfMass_(new QCheckBox(tr("Centre-of-mass frame"))),
      together_(new FigureTable(tr("Contacts at this instant"),
                                {tr("At this instant"), tr("Impulse (N·s)"), tr("Lost (J)")})),
      facts_(new FigureTable(tr("Figures of the collision"), {QString(), tr("Value")})),
      motions_(
          new FigureTable(tr("Before and after"), {QString(), tr("Before"), tr("After"), tr("Change")})) {
    QFont larger = font();
    larger.setPointSizeF(QFontInfo(larger).pointSizeF() * 1.08);
    page_->setFont(larger);
    page_->setObjectName("collisionPage");
    together_->setObjectName("together");
    facts_->setObjectName("facts");
    motions_->setObjectName("motions");
    centreOfMass_->setObjectName("centreOfMassFrame");
    centreOfMass_->setForegroundRole(QPalette::PlaceholderText);
    hint_->setForegroundRole(QPalette::PlaceholderText);

    QWidget* steps = column({working_, balances_});
    QWidget* components = column({motions_, facts_});
    auto* folds = new QWidget;
    auto* row = new QHBoxLayout(folds);
    row->setContentsMargins({});
    row->addWidget(steps_ = new Fold(tr("All steps"), steps));
    row->addWidget(new Fold(tr("Components"), components));
    row->addWidget(centreOfMass_);
    row->addStretch();
    steps_->setObjectName("stepsFold");
    details_ = column(
        {faults_, measured_, force_ = new ForceView(workspace), folds, steps, components, notes_, together_});
    QWidget* content = column({hint_, page_, details_});
    content->layout()->setContentsMargins(12, 8, 10, 2);
    static_cast<QVBoxLayout*>(content->layout())->addStretch();
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(scrolling(content), 1);
    layout->addWidget(masses_);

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
    QStringList faults;
    for (const MissedContact& missed : run.missedAtPlayhead(scene)) {
        faults << Wording::missed(missed, scene);
    }
    faults = faults.mid(0, 5);
    const std::optional<Collision> shown = page_->refresh();
    masses_->offerFor(shown);
    details_->setVisible(shown.has_value());
    hint_->setVisible(!shown);
    if (!shown) {
        hint_->setText(
            !faults.isEmpty()
                ? faults.join('\n')
                : tr("A collision is worked through here. Play the scene, press ] for the next one, "
                     "or click a row of the list or a mark on the time bar."));
        return;
    }

    const Collision& collision = *shown;
    const CollisionAnalysis analysis = analyse(collision, scene, workspace_.referenceFrame());
    const bool inexact = !run.abilities().exact;
    centreOfMass_->setEnabled(partnerOf(collision, scene).moves() &&
                              analysis.restraint != Restraint::Turning);
    faults_->setPalette(withFaultText(palette()));
    if (inexact && !run.audit) {
        faults += Wording::faults(collision, scene);
    }
    if (run.abilities().fixedStep && scene.gravity != Vec2{}) {
        faults << Wording::fallDrift(run.name, scene, run.frame());
    }
    showLines(faults_, faults);
    showLines(measured_,
              run.audit ? AuditWording::measured(
                              run.audit->replay->collisions[static_cast<std::size_t>(collision.index - 1)],
                              *run.audit)
                        : QStringList());
    force_->setVisible(!run.audit);
    force_->showCollision(collision);
    showLines(notes_, Wording::notes(collision, scene));

    const WorkedSolution solution(collision, analysis, scene, inexact);
    const bool isWorked = provenanceOf(run, collision) != Provenance::Measured;
    const QStringList lead =
        inexact ? QStringList{tr("The exact formula for the same contact:")} : QStringList();
    steps_->setVisible(isWorked);
    showLines(working_, isWorked ? lead + solution.steps() : QStringList());
    showLines(balances_, isWorked ? solution.balances() : QStringList());
    showTogether(workspace_.readings().inspectedEvent(), collision.index);
    showFacts(collision, analysis);
    showMotions(collision, analysis);
    motions_->setVisible(analysis.restraint != Restraint::Turning);
}

void InspectorPanel::showTogether(const std::vector<Collision>& event, std::uint64_t inspected) {
    constexpr std::size_t most = 12;
    const auto place = static_cast<std::size_t>(inspected - event.front().index);
    const std::size_t first = place - std::min(place, most / 2);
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
    const auto directed = [line = lineOfMotion(analysis)](Vec2 value, double scale) {
        const bool isAlong = line != nullptr && isRoundingError(length(value) - std::abs(value.*line), scale);
        return isAlong ? signedFigure(value.*line, scale) : vectorText(value, shownDigits(), scale);
    };
    const Cell angle = analysis.outgoingAngle
                           ? numberCell(*analysis.outgoingAngle * 180 / std::numbers::pi, 1e3)
                           : Cell{collision.isPair() ? tr("none: a ball is at rest") : tr("none")};
    std::vector<std::vector<Cell>> rows{
        {{tr("Contact point (m)")}, {vectorText(collision.point, shownDigits())}},
        {{tr("Normal n, from 1 to 2")}, {directed(collision.normal, 1)}},
        {{tr("Impact parameter (m)")}, numberCell(analysis.impactParameter, radius)},
        {{tr("Approach speed u (m/s)")}, numberCell(analysis.approachSpeed, speed)},
        {{tr("Parting speed (m/s)")}, numberCell(analysis.partingSpeed, speed)},
        {{tr("Restitution e")},
         std::isnan(collision.restitution) ? Cell{} : numberCell(collision.restitution)},
        {{tr("Impulse J (N·s)")}, numberCell(collision.impulse)},
        {{tr("Energy lost (J)")}, numberCell(collision.energyLost + 0.0, analysis.sum.before.kineticEnergy)},
        {{tr("Angle between the paths (°)")}, angle},
        {{tr("Velocity of this frame (m/s)")}, {directed(analysis.frameVelocity, speed)}}};
    if (partnerOf(collision, workspace_.scene()).friction > 0 || collision.frictionImpulse != 0) {
        rows.push_back({{tr("Tangent t")}, {directed(perpendicular(collision.normal), 1)}});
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
