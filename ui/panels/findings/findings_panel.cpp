#include "ui/panels/findings/findings_panel.h"

#include "ui/panels/findings/measurements_view.h"
#include "ui/text/audit_wording.h"
#include "ui/text/wording.h"
#include "ui/widgets/dialogs.h"

#include <QHeaderView>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace carom {

FindingsPanel::FindingsPanel(Workspace& workspace)
    : Panel(workspace), list_(new QTreeWidget), detail_(wrappingLabel("findingDetail")),
      detailArea_(scrolling(detail_)), measurements_(new MeasurementsView),
      measurementsArea_(scrolling(measurements_)) {
    list_->setObjectName("findings");
    list_->setAccessibleName(tr("Findings"));
    list_->setHeaderLabels({tr("Fault"), tr("Times"), tr("Frame")});
    list_->header()->setStretchLastSection(false);
    list_->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    list_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    list_->hide();
    detail_->setAlignment(Qt::AlignTop);
    detail_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    detail_->setFocusPolicy(Qt::NoFocus);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(4, 4, 4, 2);
    layout->addWidget(list_, 1);
    layout->addWidget(detailArea_, 1);
    layout->addWidget(measurementsArea_, 1);
    measurementsArea_->hide();
    connect(measurements_, &MeasurementsView::collisionChosen, this,
            [this](std::uint64_t index) { workspace_.playback().seekCollision(index); });
    connect(list_, &QTreeWidget::itemClicked, this, &FindingsPanel::choose);
    connect(list_, &QTreeWidget::itemActivated, this, &FindingsPanel::choose);
}

void FindingsPanel::refresh() {
    const std::shared_ptr<const Audit>& audit = workspace_.playback().run().audit;
    if (audit && audit == listed_.lock()) {
        return;
    }
    listed_ = audit;
    list_->clear();
    list_->setVisible(audit && !audit->findings.empty());
    const bool isMeasured = audit && audit->isMeasured;
    detailArea_->setVisible(!isMeasured);
    measurementsArea_->setVisible(isMeasured);
    if (isMeasured) {
        measurements_->showAudit(audit, workspace_.scene());
        return;
    }
    if (!audit) {
        detail_->setText(
            tr("Open a log of your own loop, or the tracks from a video, to see what happened in it."));
        return;
    }
    const Recording& recording = audit->replay->recording;
    const auto frameOf = [&](const Incident& incident) {
        return QString::number(recording.frameNumber(incident.frame));
    };
    for (const Finding& finding : audit->findings) {
        auto* item = new QTreeWidgetItem(list_, {Wording::catalog(textOf(finding.fault).title),
                                                 QLocale().toString(qulonglong{finding.count}),
                                                 frameOf(finding.incidents.front())});
        for (const Incident& incident : finding.incidents) {
            QStringList names;
            for (const CollisionSide& side : incident.balls) {
                names << Wording::subject(workspace_.scene(), side.ball);
            }
            item->addChild(new QTreeWidgetItem({names.join(", "), QString(), frameOf(incident)}));
        }
    }
    detail_->setText((audit->findings.empty() ? tr("No findings.") : tr("Click a fault to see it.")) + '\n' +
                     AuditWording::summary(*audit).join('\n'));
}

void FindingsPanel::choose(const QTreeWidgetItem* item) {
    const std::shared_ptr<const Audit> audit = listed_.lock();
    if (!audit || audit != workspace_.playback().run().audit) {
        return;
    }
    const QModelIndex index = list_->indexFromItem(item);
    const bool isIncident = index.parent().isValid();
    const Finding& finding = audit->findings.at((isIncident ? index.parent() : index).row());
    const Incident& incident = finding.incidents.at(isIncident ? index.row() : 0);
    const Recording& recording = audit->replay->recording;
    const FaultText& words = textOf(finding.fault);
    detail_->setText(QStringList{AuditWording::evidence(incident, recording),
                                 tr("Likely cause: %1").arg(Wording::catalog(words.cause)),
                                 tr("Usual mend: %1").arg(Wording::catalog(words.mend)), QString(),
                                 AuditWording::summary(*audit).join('\n')}
                         .join('\n'));
    workspace_.playback().pauseAt(recording.times[incident.frame]);
    emit ballWanted(incident.balls.front().position, recording.balls[incident.balls.front().ball].radius);
}

} // namespace carom
