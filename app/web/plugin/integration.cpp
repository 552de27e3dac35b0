// Qt's platform plugin for the page. That of Qt 6.4 needs WebGL, has no input methods, takes no pen, and
// gives the clipboard and dropped files wrong bytes.

#include "app/web/plugin/clipboard.h"
#include "app/web/plugin/event_dispatcher.h"
#include "app/web/plugin/input.h"
#include "app/web/plugin/windows.h"
#include "ui/platform/web/page.h"

#include <QDir>
#include <QKeyEvent>
#include <QUrl>
#include <QtGui/private/qfreetypefontdatabase_p.h>
#include <qpa/qplatformintegration.h>
#include <qpa/qplatformintegrationplugin.h>
#include <qpa/qplatformservices.h>
#include <qpa/qwindowsysteminterface.h>

namespace carom::web {
namespace {

/// A page cannot read the computer's fonts, so the program holds its own.
class BuiltInFonts : public QFreeTypeFontDatabase {
public:
    void populateFontDatabase() override {
        for (const QFileInfo& font : QDir(":/fonts").entryInfoList()) {
            if (QFile file(font.filePath()); file.open(QIODevice::ReadOnly)) {
                addTTFile(file.readAll(), font.filePath().toUtf8());
            }
        }
    }

    QFont defaultFont() const override { return {"DejaVu Sans", 9}; }

    QStringList fallbacksForFamily(const QString& /*family*/, QFont::Style /*style*/, QFont::StyleHint hint,
                                   QChar::Script /*script*/) const override {
        return {hint == QFont::TypeWriter || hint == QFont::Monospace ? "DejaVu Sans Mono" : "DejaVu Sans",
                "Droid Sans Fallback"};
    }
};

class Services : public QPlatformServices {
public:
    bool openUrl(const QUrl& url) override { return page::call("openAddress", {url.toString()}).toBool(); }
};

class Integration : public QPlatformIntegration {
public:
    Integration() { QWindowSystemInterface::handleScreenAdded(new Screen); }

    void initialize() override {
        inputContext_ = std::make_unique<InputContext>();
        Window::followFrames();
        followMouse();
        followTouch();
        followKeys();
    }

    bool hasCapability(Capability capability) const override {
        return capability == MultipleWindows || capability == NonFullScreenWindows ||
               capability == WindowManagement || capability == WindowActivation;
    }

    /// A sign that takes Shift, such as ">", is a shortcut with it or without.
    QList<int> possibleKeys(const QKeyEvent* event) const override {
        const QKeyCombination keys = event->keyCombination();
        const bool isSign = event->key() > Qt::Key_Space && event->key() < Qt::Key_Escape &&
                            !QChar::isLetter(static_cast<char32_t>(event->key()));
        QList<int> possible{keys.toCombined()};
        if (isSign && event->modifiers().testFlag(Qt::ShiftModifier)) {
            possible << QKeyCombination(event->modifiers() & ~Qt::ShiftModifier, keys.key()).toCombined();
        }
        return possible;
    }

    QPlatformWindow* createPlatformWindow(QWindow* window) const override { return new Window(window); }
    QPlatformBackingStore* createPlatformBackingStore(QWindow* window) const override {
        return new BackingStore(window);
    }
    QAbstractEventDispatcher* createEventDispatcher() const override { return new EventDispatcher; }
    QPlatformFontDatabase* fontDatabase() const override { return &fonts_; }
    QPlatformClipboard* clipboard() const override { return &clipboard_; }
    QPlatformServices* services() const override { return &services_; }
    QPlatformInputContext* inputContext() const override { return inputContext_.get(); }
    QPlatformDrag* drag() const override { return nullptr; } // Qt's runs an event loop of its own.

private:
    mutable BuiltInFonts fonts_;
    mutable Clipboard clipboard_;
    mutable Services services_;
    std::unique_ptr<InputContext> inputContext_;
};

} // namespace

class PagePlugin : public QPlatformIntegrationPlugin {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID QPlatformIntegrationFactoryInterface_iid FILE "plugin.json")

public:
    QPlatformIntegration* create(const QString& /*name*/, const QStringList& /*options*/) override {
        return new Integration;
    }
};

} // namespace carom::web

#include "integration.moc"
