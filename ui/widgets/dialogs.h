#pragma once

#include "core/io/file_error.h"

#include <QDialogButtonBox>
#include <QLabel>
#include <QMessageBox>
#include <QScrollArea>

namespace carom {

// All text here is plain: it may hold names and paths of the user's.

QLabel* plainLabel(const QString& text = {});

/// An empty label that wraps its lines. `name` is for tests.
QLabel* wrappingLabel(const QString& name = {});

/// `content` with a scroll bar when it is too tall.
QScrollArea* scrolling(QWidget* content);

/// Buttons that accept or reject `dialog`, for it to lay out.
QDialogButtonBox* buttonsFor(QDialog* dialog, QDialogButtonBox::StandardButtons which);

QMessageBox::StandardButton
ask(QWidget* parent, const QString& question, const QString& detail, QMessageBox::StandardButtons buttons,
    QMessageBox::StandardButton preset,
    const std::vector<std::pair<QMessageBox::StandardButton, QString>>& renamed = {});

void showProblem(QWidget* parent, const QString& headline, const QString& detail);

/// A path to write to; empty if the user cancelled. A name that ends in none of `suffixes` gets the first,
/// and only then is the user asked about replacing a file.
QString askSavePath(QWidget* parent, const QString& title, QString suggestion, const QString& filter,
                    const QStringList& suffixes);

/// Runs `task` on another thread. If it takes more than a moment, a modal dialog shows its progress and can
/// cancel it. What it throws is shown under `failure`. Returns whether it finished.
bool runTask(QWidget* parent, const QString& label, const QString& failure,
             const std::function<void(const Progress&)>& task);

} // namespace carom
