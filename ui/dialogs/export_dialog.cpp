#include "ui/dialogs/export_dialog.h"

#include "ui/text/number_format.h"
#include "ui/text/typed_number.h"
#include "ui/text/wording.h"
#include "ui/widgets/dialogs.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QSettings>

namespace carom {
namespace {

QString exportSetting(const QString& kind, const char* name) {
    return "export/" + kind + '/' + name;
}

} // namespace

ExportLook ExportLook::recalled(const QString& kind, QSize pixels, const QWidget& widget) {
    const QSettings settings;
    const qsizetype place =
        backgroundNames.indexOf(settings.value(exportSetting(kind, "background")).toString());
    const Background onScreen =
        Theme::of(widget.palette()) == Theme::dark() ? Background::Dark : Background::Light;
    return {settings.value(exportSetting(kind, "size"), pixels)
                .toSize()
                .expandedTo({leastExportSide, leastExportSide})
                .boundedTo({mostPictureSide, mostPictureSide}),
            place < 0 ? onScreen : static_cast<Background>(place)};
}

ExportDialog::ExportDialog(const QString& title, QWidget* parent)
    : QDialog(parent), form_(new QFormLayout), verdict_(wrappingLabel("verdict")),
      buttons_(buttonsFor(this, QDialogButtonBox::Save | QDialogButtonBox::Cancel)) {
    setWindowTitle(title);
    setMinimumWidth(400);
    verdict_->setAlignment(Qt::AlignTop);
    verdict_->setMinimumHeight(2 * fontMetrics().lineSpacing() + 2);
    buttons_->button(QDialogButtonBox::Save)->setText(tr("&Save…"));
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(form_);
    layout->addWidget(verdict_, 1);
    layout->addWidget(buttons_);
}

void ExportDialog::addNumber(const QString& name, const QString& label, double& value, Quantity quantity) {
    const QString shown = shownNumber(value);
    auto* field = new QLineEdit(shown);
    field->setObjectName(name);
    form_->addRow(label, field);
    connect(field, &QLineEdit::textChanged, this, &ExportDialog::review);
    readers_.emplace_back([=, &value, preset = value] {
        const TypedNumber typed =
            field->text() == shown ? TypedNumber{preset} : readTyped(field->text(), quantity);
        value = typed.value.value_or(-1);
        return value >= 0 ? QString()
                          : withoutMnemonic(label) + ' ' +
                                (typed.value ? tr("This cannot be negative.") : typed.problem);
    });
}

void ExportDialog::addChoice(const QString& name, const QString& label, const QStringList& items,
                             int& place) {
    auto* box = new QComboBox;
    box->setObjectName(name);
    box->addItems(items);
    box->setCurrentIndex(place);
    form_->addRow(label, box);
    connect(box, &QComboBox::currentIndexChanged, this, [this, &place](int index) {
        place = index;
        review();
    });
}

void ExportDialog::addSwitch(const QString& name, const QString& label, bool& on) {
    auto* box = new QCheckBox(label);
    box->setObjectName(name);
    box->setChecked(on);
    form_->addRow(box);
    connect(box, &QCheckBox::toggled, this, [&on](bool checked) { on = checked; });
}

void ExportDialog::addLook(const QString& kind, ExportLook& look, int mostSide, bool mayBeClear) {
    const auto addSide = [&](const QString& name, const QString& label, int& pixels) {
        auto* field = new QLineEdit(QString::number(pixels));
        field->setObjectName(name);
        form_->addRow(label, field);
        connect(field, &QLineEdit::textChanged, this, &ExportDialog::review);
        readers_.emplace_back([=, &pixels] {
            const double typed = readTyped(field->text(), Quantity::Count).value.value_or(0);
            pixels = static_cast<int>(std::clamp<double>(typed, leastExportSide, mostSide));
            return pixels == typed ? QString()
                                   : tr("The width and the height are whole numbers from %1 to %2.")
                                         .arg(leastExportSide)
                                         .arg(mostSide);
        });
    };
    addSide("width", tr("&Width (pixels):"), look.pixels.rwidth());
    addSide("height", tr("&Height (pixels):"), look.pixels.rheight());

    auto* box = new QComboBox;
    box->setObjectName("background");
    box->addItems({tr("Light"), tr("Dark"), tr("White")});
    if (mayBeClear) {
        box->addItems({tr("Clear, for a light page"), tr("Clear, for a dark page")});
    }
    box->setCurrentIndex(std::min(static_cast<int>(look.background), box->count() - 1));
    form_->addRow(tr("&Background:"), box);
    connect(this, &QDialog::accepted, this, [=, &look, preset = look] {
        look.background = static_cast<Background>(box->currentIndex());
        if (look.pixels != preset.pixels) {
            QSettings().setValue(exportSetting(kind, "size"), look.pixels);
        }
        if (look.background != preset.background) {
            QSettings().setValue(exportSetting(kind, "background"), backgroundNames[box->currentIndex()]);
        }
    });
}

void ExportDialog::offerCopy() {
    QPushButton* copy = buttons_->addButton(tr("&Copy"), QDialogButtonBox::ActionRole);
    copy->setObjectName("copy");
    copy->setToolTip(tr("Put the image on the clipboard"));
    connect(copy, &QPushButton::clicked, this, [this] {
        answer_ = Answer::Copy;
        accept();
    });
}

void ExportDialog::ask(std::function<Verdict()> judge, const std::function<void(Answer)>& then) {
    judge_ = std::move(judge);
    review();
    buttons_->button(QDialogButtonBox::Save)->setDefault(true);
    form_->itemAt(0, QFormLayout::FieldRole)->widget()->setFocus(Qt::TabFocusReason);
    openModal(this, [this, then] { then(answer_); });
}

void ExportDialog::review() {
    Verdict verdict;
    for (const auto& read : readers_) {
        if (const QString problem = read(); verdict.problem.isEmpty()) {
            verdict.problem = problem;
        }
    }
    if (verdict.problem.isEmpty() && judge_) {
        verdict = judge_();
    }
    const bool isSound = verdict.problem.isEmpty();
    verdict_->setPalette(isSound ? palette() : withFaultText(palette()));
    verdict_->setText(isSound ? verdict.summary : verdict.problem);
    for (QAbstractButton* button : buttons_->buttons()) {
        button->setEnabled(isSound || buttons_->buttonRole(button) == QDialogButtonBox::RejectRole);
    }
}

} // namespace carom
