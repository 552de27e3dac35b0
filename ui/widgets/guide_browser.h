#pragma once

#include <QTextBrowser>

namespace carom {

/// Shows Markdown pages from the resources. Links reach headings as they do on a code host, and pictures
/// shrink to fit. It fetches nothing: a link to the web goes to the desktop's browser.
class GuideBrowser : public QTextBrowser {
    Q_OBJECT

public:
    GuideBrowser();

    /// From the cursor on, and then from the top.
    void findNext(const QString& text);

    QVariant loadResource(int type, const QUrl& name) override;

signals:
    /// A link to a scene was followed.
    void sceneChosen(const QString& resource);

protected:
    void doSetSource(const QUrl& name, QTextDocument::ResourceType type) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void follow(const QUrl& link);
    void dress();
    void dressWords();
};

} // namespace carom
