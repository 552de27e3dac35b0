#include "ui/widgets/guide_browser.h"

#include "ui/theme/theme.h"

#include <QDesktopServices>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextTable>

namespace carom {
namespace {

constexpr int guideMargin = 18;

QString anchorOfHeading(const QString& heading) {
    static const QRegularExpression marks(R"([^\w\- ])", QRegularExpression::UseUnicodePropertiesOption);
    return heading.toLower().remove(marks).replace(' ', '-');
}

} // namespace

GuideBrowser::GuideBrowser() {
    setObjectName("guide");
    setAccessibleName(tr("User guide"));
    setFrameShape(NoFrame);
    setOpenLinks(false);
    QFont larger = font();
    larger.setPointSizeF(QFontInfo(larger).pointSizeF() * 1.15);
    setFont(larger);
    connect(this, &QTextBrowser::anchorClicked, this, &GuideBrowser::follow);
    connect(this, &QTextBrowser::sourceChanged, this, [this](const QUrl& page) {
        dress();
        document()->setLayoutEnabled(true);
        scrollToAnchor(page.fragment());
    });
}

void GuideBrowser::findNext(const QString& text) {
    if (!find(text)) {
        if (const QTextCursor first = document()->find(text); !first.isNull()) {
            setTextCursor(first);
        }
    }
}

QVariant GuideBrowser::loadResource(int type, const QUrl& name) {
    if (type == QTextDocument::MarkdownResource) {
        document()->setLayoutEnabled(false); // Else the page is laid out again after each word that is read.
    }
    QVariant content = QTextBrowser::loadResource(type, name);
    if (name.path().endsWith(".json")) {
        return QString("```\n" + QString::fromUtf8(content.toByteArray()) + "```");
    }
    return content;
}

void GuideBrowser::doSetSource(const QUrl& name, QTextDocument::ResourceType /*type*/) {
    QTextBrowser::doSetSource(name, QTextDocument::MarkdownResource);
}

void GuideBrowser::resizeEvent(QResizeEvent* event) {
    QTextBrowser::resizeEvent(event);
    dressWords();
}

void GuideBrowser::changeEvent(QEvent* event) {
    QTextBrowser::changeEvent(event);
    if (event->type() == QEvent::PaletteChange) {
        dress();
    }
}

void GuideBrowser::follow(const QUrl& link) {
    const QUrl target = source().resolved(link);
    if (target.scheme() != "qrc") {
        QDesktopServices::openUrl(target);
    } else if (target.path().endsWith(".carom")) {
        emit sceneChosen(':' + target.path());
    } else {
        setSource(target);
    }
}

/// Qt's Markdown has no anchors, and sets headings and tables tight.
void GuideBrowser::dress() {
    QTextCursor batch(document());
    batch.beginEditBlock();
    document()->setDocumentMargin(guideMargin);
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        if (QTextBlockFormat format = block.blockFormat(); format.headingLevel() > 0) {
            format.setTopMargin(format.headingLevel() > 1 ? guideMargin : 0);
            format.setBottomMargin(6);
            QTextCursor cursor(block);
            cursor.setBlockFormat(format);
            cursor.movePosition(QTextCursor::NextCharacter, QTextCursor::KeepAnchor);
            QTextCharFormat anchor;
            anchor.setAnchor(true);
            anchor.setAnchorNames({anchorOfHeading(block.text())});
            cursor.mergeCharFormat(anchor);
        }
    }
    for (QTextFrame* frame : document()->rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            QTextTableFormat format = table->format();
            format.setBorderCollapse(true);
            format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
            format.setBorderBrush(withAlpha(Theme::of(palette()).faintInk, 110));
            format.setCellSpacing(0);
            format.setCellPadding(4);
            format.setTopMargin(6);
            format.setBottomMargin(6);
            table->setFormat(format);
        }
    }
    dressWords();
    batch.endEditBlock();
}

/// Links take the theme's colour, code the text's size, and pictures at most the page's width.
void GuideBrowser::dressWords() {
    QTextCursor cursor(document());
    cursor.beginEditBlock();
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        for (const auto& [start, length, format] : block.textFormats()) {
            QTextCharFormat change;
            if (format.isImageFormat()) {
                const QUrl name = document()->baseUrl().resolved(QUrl(format.toImageFormat().name()));
                const QImage image(':' + name.path());
                const int width = std::min(image.width(), viewport()->width() - 2 * guideMargin - 4);
                // The document's own scaling is coarse.
                document()->addResource(
                    QTextDocument::ImageResource, name,
                    image.scaledToWidth(qRound(width * devicePixelRatioF()), Qt::SmoothTransformation));
                change.setProperty(QTextFormat::ImageWidth, static_cast<double>(width));
            } else if (!format.anchorHref().isEmpty()) {
                change.setForeground(Theme::of(palette()).accent);
            } else if (format.fontFixedPitch()) {
                change.setFontPointSize(font().pointSizeF() * 0.95);
            } else {
                continue;
            }
            cursor.setPosition(block.position() + start);
            cursor.setPosition(block.position() + start + length, QTextCursor::KeepAnchor);
            cursor.mergeCharFormat(change);
        }
    }
    cursor.endEditBlock();
}

} // namespace carom
