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

/// Gives it and its children the floor's colour to lie on.
void layOnFloor(QWidget* widget);

/// A thin line between the parts of a column.
QWidget* divider();

/// `content` with a scroll bar when it is too tall.
QScrollArea* scrolling(QWidget* content);

/// Buttons that accept or reject `dialog`, for it to lay out.
QDialogButtonBox* buttonsFor(QDialog* dialog, QDialogButtonBox::StandardButtons which);

// Nothing here waits for the user, since a browser could not. Each function returns at once, and calls `then`
// when there is an answer. `then` goes with `parent`, and must own whatever else it reads.

using Then = std::function<void()>;

/// Shows it in front of every window, with the focus, and deletes it once it is closed.
void openModal(QDialog* dialog);

/// The same, and calls `then` if it is accepted.
void openModal(QDialog* dialog, const Then& then);

struct Question {
    QString headline;
    QString detail;
    QMessageBox::StandardButtons buttons = QMessageBox::Ok;
    QMessageBox::StandardButton preset = QMessageBox::Ok;
    std::vector<std::pair<QMessageBox::StandardButton, QString>> renamed;
};

void ask(QWidget* parent, const Question& question,
         const std::function<void(QMessageBox::StandardButton)>& then);

void showProblem(QWidget* parent, const QString& headline, const QString& detail);

/// Runs `task` on another thread. If it takes more than a moment, a modal dialog shows its progress and can
/// cancel it. What it throws is shown under `failure`. Calls `then` if it finished, and else `otherwise`.
void runTask(QWidget* parent, const QString& label, const QString& failure,
             std::function<void(const Progress&)> task, const Then& then, const Then& otherwise = {});

} // namespace carom
