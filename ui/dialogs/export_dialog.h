#pragma once

#include "ui/export/shot.h"

#include <QDialog>

class QDialogButtonBox;
class QFormLayout;
class QLabel;

namespace carom {

/// The size and the background that the user last chose for one kind of export.
struct ExportLook {
    QSize pixels;
    Background background = Background::Light;

    /// Until the user chooses, they are `pixels` and the theme of `widget`.
    static ExportLook recalled(const QString& kind, QSize pixels, const QWidget& widget);
};

/// Asks for the settings of an export. Each `add` makes a row that keeps a variable of the caller's up to
/// date.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    enum class Answer : std::uint8_t { Save, Copy };

    /// `problem` blocks the export; else `summary` says what it will be.
    struct Verdict {
        QString problem;
        QString summary;
    };

    ExportDialog(const QString& title, QWidget* parent);

    /// `name` is for tests. The number may not be negative.
    void addNumber(const QString& name, const QString& label, double& value, Quantity quantity);
    void addChoice(const QString& name, const QString& label, const QStringList& items, int& place);
    void addSwitch(const QString& name, const QString& label, bool& on);

    /// What the user changes here is remembered for this `kind` of export.
    void addLook(const QString& kind, ExportLook& look, int mostSide, bool mayBeClear);
    void offerCopy();

    /// Opens the dialog, which deletes itself. `judge` is called after every change, and `then` unless the
    /// user cancels. `then` must keep the rows' variables alive.
    void ask(std::function<Verdict()> judge, const std::function<void(Answer)>& then);

private:
    void review();

    QFormLayout* form_;
    QLabel* verdict_;
    QDialogButtonBox* buttons_;
    std::vector<std::function<QString()>> readers_; ///< Each gives its row's problem, if it has one.
    std::function<Verdict()> judge_;
    Answer answer_ = Answer::Save;
};

} // namespace carom
