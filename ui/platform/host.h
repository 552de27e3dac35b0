#pragma once

#include <QKeySequence>
#include <QStringList>

#include <functional>

class QWidget;

// What the editor does in one way on a desktop and in another in a browser. Nothing here waits for the user.
namespace carom::host {

/// A browser has one window and no other programs, and its files are uploads and downloads.
bool isBrowser();

using WithPath = std::function<void(const QString&)>;

/// Neither calls `then` if the user cancels.
void askOpenPath(QWidget* parent, const QString& title, const QString& folder, const QString& filter,
                 const WithPath& then);

/// A name that ends in none of `suffixes` gets the first, and only then is the user asked about replacing a
/// file. A browser asks by itself, so there the suggestion is taken.
void askSavePath(QWidget* parent, const QString& title, const QString& suggestion, const QString& filter,
                 const QStringList& suffixes, const WithPath& then);

/// Hands a file that has just been written to the user.
void deliver(const QString& path);

/// Calls `then` once the clipboard holds what the system's does.
void refreshClipboard(QWidget* parent, const std::function<void()>& then);

/// Gives `then` the link that has this fragment, unless the user cancels.
void completeLink(QWidget* parent, const QString& fragment, const std::function<void(const QString&)>& then);

/// Other keys, where the host keeps these for itself.
QKeySequence usableKeys(const QKeySequence& keys);

} // namespace carom::host
