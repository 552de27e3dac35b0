#include "ui/panels/findings/measurements_view.h"

#include "ui/text/audit_wording.h"
#include "ui/text/number_format.h"
#include "ui/text/wording.h"
#include "ui/widgets/chart.h"
#include "ui/widgets/dialogs.h"

#include <QHeaderView>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace carom {

MeasurementsView::MeasurementsView()
    : headline_(wrappingLabel("measuredRestitution")), list_(new QTreeWidget),
      figures_(wrappingLabel("measuredFigures")), force_(new Chart(tr("Time (ms)"), tr("Force (N)"))),
      summary_(wrappingLabel("measuredSummary")) {
    QFont large = font();
    large.setBold(true);
    large.setPointSizeF(QFontInfo(large).pointSizeF() * 1.25);
    headline_->setFont(large);
    list_->setObjectName("measuredCollisions");
    list_->setAccessibleName(tr("Measured collisions"));
    list_->setHeaderLabels({tr("Time (s)"), tr("Of"), tr("Restitution")});
    list_->setRootIsDecorated(false);
    list_->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    force_->setObjectName("forceChart");
    force_->setFixedHeight(10 * fontMetrics().height());
    for (QLabel* label : {headline_, figures_, summary_}) {
        label->setTextInteractionFlags(Qt::TextSelectableByMouse);
        label->setFocusPolicy(Qt::NoFocus);
    }
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 4, 8, 4);
    for (QWidget* part : std::initializer_list<QWidget*>{headline_, list_, force_, figures_, summary_}) {
        layout->addWidget(part);
    }
    layout->addStretch();
    const auto choose = [this](QTreeWidgetItem* item) {
        const auto place = static_cast<std::size_t>(list_->indexOfTopLevelItem(item));
        showCollision(place);
        emit collisionChosen(place + 1);
    };
    connect(list_, &QTreeWidget::itemClicked, this, choose);
    connect(list_, &QTreeWidget::itemActivated, this, choose);
}

void MeasurementsView::showAudit(const std::shared_ptr<const Audit>& audit, const Scene& scene) {
    constexpr std::size_t mostListed = 500;
    audit_ = audit;
    colors_.clear();
    for (const Ball& ball : scene.balls) {
        colors_.push_back(Theme::of(palette()).inkFrom(toQColor(ball.color)));
    }
    headline_->setText(AuditWording::headline(*audit));
    summary_->setText(AuditWording::summary(*audit).join('\n'));
    list_->clear();
    const auto& hits = audit->replay->collisions;
    const auto listed = std::ranges::subrange(
        hits.begin(), hits.begin() + static_cast<std::ptrdiff_t>(std::min(hits.size(), mostListed)));
    for (const MeasuredCollision& hit : listed) {
        const QString ball = Wording::ball(scene, hit.a.ball);
        list_->addTopLevelItem(new QTreeWidgetItem(
            {figureText(hit.time),
             hit.isPair() ? tr("%1 and %2").arg(ball, Wording::ball(scene, hit.b.ball)) : ball,
             AuditWording::restitution(hit)}));
    }
    list_->setVisible(hits.size() > 1);
    list_->setFixedHeight(list_->header()->sizeHint().height() +
                          std::min(list_->topLevelItemCount(), 6) * list_->sizeHintForRow(0) +
                          2 * list_->frameWidth());
    force_->hide();
    figures_->setVisible(!hits.empty());
    if (!hits.empty()) {
        const auto chief = std::ranges::max_element(listed, {}, [](const MeasuredCollision& hit) {
            return std::tuple{hit.isPair(), hit.problem == nullptr, hit.impulse};
        });
        list_->setCurrentItem(list_->topLevelItem(static_cast<int>(chief->index - 1)));
        showCollision(static_cast<std::size_t>(chief->index - 1));
    }
}

void MeasurementsView::showCollision(std::size_t place) {
    if (const auto audit = audit_.lock()) {
        const MeasuredCollision& hit = audit->replay->collisions.at(place);
        figures_->setText(
            (AuditWording::velocities(hit, audit->replay->recording) + AuditWording::measured(hit, *audit))
                .join('\n'));
        const bool hasForce = hit.meanForce() && !audit->lacksMasses();
        force_->setVisible(hasForce);
        if (hasForce) {
            plotForce(hit);
        }
    }
}

void MeasurementsView::plotForce(const MeasuredCollision& hit) {
    const Recording& recording = audit_.lock()->replay->recording;
    ContactForce force = contactForceOf(hit, recording);
    const auto nameOf = [&](BallIndex ball) {
        return tr("on %1").arg(qt(labelOf(recording.balls[ball])).left(12));
    };
    std::vector<Curve> curves{{nameOf(hit.a.ball), std::move(force.onA), colors_[hit.a.ball]}};
    if (hit.isPair()) {
        curves.push_back({nameOf(hit.b.ball), std::move(force.onB), colors_[hit.b.ball]});
    }
    curves.push_back({tr("fitted"), std::move(force.fitted), Theme::of(palette()).ink, Qt::DashLine});
    for (Curve& curve : curves) {
        for (Vec2& point : curve.points) {
            point.x = 1000 * (point.x - hit.time + hit.duration);
        }
    }
    force_->plot(std::move(curves), 2000.0 * hit.duration, *hit.meanForce());
}

} // namespace carom
