#include "ui/window/first_hints.h"

#include "ui/widgets/dialogs.h"
#include "ui/window/commands/commands.h"
#include "ui/window/presenter.h"
#include "ui/window/stage.h"

#include <QHBoxLayout>
#include <QPainter>
#include <QPushButton>
#include <QSettings>

namespace carom {
namespace {

/// Paints itself: a style sheet would keep the colours of the palette that it was made under.
class HintCard : public QFrame {
public:
    HintCard() { setContentsMargins(border, border, border, border + gapBelow); }

protected:
    void paintEvent(QPaintEvent*) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(palette().highlight(), border));
        painter.setBrush(palette().base());
        painter.drawRoundedRect(contentsRect().adjusted(-1, -1, 1, 1), 7, 7);
    }

private:
    static constexpr int border = 2;    ///< px
    static constexpr int gapBelow = 64; ///< px
};

} // namespace

void showFirstHints(MainWindow& window) {
    QSettings settings;
    if (settings.value("window/hintsShown").toBool()) {
        return;
    }
    settings.setValue("window/hintsShown", true);

    auto* card = new HintCard;
    card->setObjectName("firstHints");
    card->setAttribute(Qt::WA_NoMousePropagation);
    const QStringList hints{Commands::tr("1.  Press Space to play, or ] to go to the collision."),
                            Commands::tr("2.  Drag a ball to move it, or its arrow's tip to aim it."),
                            Commands::tr("3.  Examples has more scenes, and Help has the guide.")};
    auto* close = new QPushButton(Commands::tr("Got It"));
    close->setFocusPolicy(Qt::TabFocus);
    close->installEventFilter(&window);
    auto* row = new QHBoxLayout(card);
    row->setSpacing(18);
    row->addWidget(plainLabel(hints.join('\n')));
    row->addWidget(close, 0, Qt::AlignBottom);
    QObject::connect(close, &QPushButton::clicked, card, &QObject::deleteLater);
    QObject::connect(window.findChild<Presenter*>(), &Presenter::presentingChanged, card,
                     &QObject::deleteLater);
    window.stage().layOver(card);
}

} // namespace carom
