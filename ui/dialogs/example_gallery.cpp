#include "ui/dialogs/example_gallery.h"

#include "ui/canvas/backdrop.h"
#include "ui/export/shot.h"
#include "ui/text/wording.h"
#include "ui/theme/shapes.h"
#include "ui/widgets/dialogs.h"

#include <QGridLayout>
#include <QScreen>
#include <QToolButton>

namespace carom {
namespace {

constexpr QSize thumbnailSize(200, 112);

/// The start, which gives no answer away.
QPixmap thumbnailOf(Scene scene, const QWidget& widget) {
    constexpr double shrink = 0.6; // Of strokes and arrowheads.
    scene.view = {
        .grid = false, .labels = false, .velocityArrows = scene.balls.size() <= 16, .colorBySpeed = false};
    const Frame frame = startFrame(scene);
    const QSizeF size = QSizeF(thumbnailSize) / shrink;
    const ViewMapping view{
        .centre = {scene.box.width / 2, scene.box.height / 2},
        .scale = 0.94 * std::min(size.width() / scene.box.width, size.height() / scene.box.height),
        .size = size};
    Picture picture{scene, frame, view, Theme::of(widget.palette()), Scales::of(scene)};
    picture.few = picture.inView(150);
    QImage image(thumbnailSize * widget.devicePixelRatioF(), QImage::Format_RGB32);
    image.fill(picture.theme.outside);
    QPainter painter(&image);
    painter.setWindow(QRect(QPoint(), size.toSize()));
    painter.setRenderHint(QPainter::Antialiasing);
    drawBackdrop(painter, picture);
    drawAllBalls(painter, picture, {});
    for (const BallIndex ball : picture.few ? picture.arrowed() : std::vector<BallIndex>()) {
        drawArrow(painter, picture.centreOf(ball),
                  picture.centreOf(ball) + picture.arrowOf(frame.balls[ball].velocity), picture.theme.ink);
    }
    painter.end();
    image.setDevicePixelRatio(widget.devicePixelRatioF());
    return QPixmap::fromImage(image);
}

} // namespace

ExampleGallery::ExampleGallery(QWidget* parent) : QDialog(parent) {
    setObjectName("gallery");
    setWindowTitle(tr("Examples"));
    const QSize room = screen()->availableSize() * 0.9;
    const int columns = std::clamp(room.width() / (thumbnailSize.width() + 30), 1, 4);
    auto* content = new QWidget;
    auto* grid = new QGridLayout(content);
    QFont bold = font();
    bold.setBold(true);
    bold.setPointSizeF(QFontInfo(bold).pointSizeF() * 1.2);
    std::string_view group;
    int column = 0;
    for (const Example& example : allExamples()) {
        if (std::exchange(group, example.group) != example.group) {
            QLabel* heading = plainLabel(Wording::catalog(group));
            heading->setFont(bold);
            heading->setContentsMargins(6, 6, 0, 0);
            grid->addWidget(heading, grid->rowCount(), 0, 1, columns);
            column = 0;
        }
        const Scene scene = Wording::example(example);
        auto* card = new QToolButton;
        card->setObjectName(qt(example.name) + "Card");
        card->setText(plainMenuText(qt(scene.title)));
        card->setToolTip(plainToolTip(qt(scene.notes)));
        card->setIcon(thumbnailOf(scene, *this));
        card->setIconSize(thumbnailSize);
        card->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
        card->setAutoRaise(true);
        grid->addWidget(card, grid->rowCount() - (column > 0 ? 1 : 0), column);
        column = (column + 1) % columns;
        connect(card, &QToolButton::clicked, this, [this, &example] {
            chosen_ = &example;
            accept();
        });
    }
    layOnFloor(content);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 6);
    layout->addWidget(scrolling(content));
    QDialogButtonBox* buttons = buttonsFor(this, QDialogButtonBox::Cancel);
    buttons->setContentsMargins(0, 0, 10, 0);
    layout->addWidget(buttons);
    resize(content->sizeHint().width() + 24, room.height());
}

} // namespace carom
