#include "tests/bench/bench.h"
#include "tests/bench/canvas_rig.h"

#include <QGraphicsEllipseItem>

namespace carom::bench {
namespace {

void show(QGraphicsView& view) {
    view.resize(1200, 800);
    view.show();
    millisecondsUntilShown([] {});
}

/// Both views draw frames of the same running gas, which are worked out beforehand.
void compareWithItems(const Bench& bench, std::size_t balls) {
    Workspace workspace;
    workspace.open(standardGas(balls));
    CanvasView canvas(workspace);
    show(canvas);

    QGraphicsScene scene(canvas.mapping().rect());
    scene.setItemIndexMethod(QGraphicsScene::NoIndex);
    std::vector<QGraphicsItem*> items;
    for (const Ball& ball : workspace.scene().balls) {
        const double radius = ball.radius * canvas.mapping().scale;
        items.push_back(
            scene.addEllipse(-radius, -radius, 2 * radius, 2 * radius, Qt::NoPen, toQColor(ball.color)));
    }
    QGraphicsView plain(&scene);
    plain.setFrameShape(QFrame::NoFrame);
    plain.setRenderHint(QPainter::Antialiasing);
    plain.setViewportUpdateMode(QGraphicsView::FullViewportUpdate);
    show(plain);

    const auto ours = [&] {
        constexpr int frames = 10;
        double seconds = 0;
        for (int frame = 0; frame < frames; ++frame) {
            workspace.playback().stepFrames(1);
            workspace.playback().finishWork();
            seconds += cpuSeconds([&] { canvas.viewport()->repaint(); });
        }
        return frames / seconds;
    };
    const auto theirs = [&] {
        return 1 / cpuSeconds([&] {
                   for (std::size_t i = 0; i < items.size(); ++i) {
                       items[i]->setPos(canvas.mapping().toView(workspace.frame().balls[i].position));
                   }
                   plain.viewport()->repaint();
               });
    };
    const std::vector<double> rates = bench.medians({ours, theirs}, 7);
    const std::string size = QLocale(QLocale::English).toString(static_cast<qulonglong>(balls)).toStdString();
    Bench::report({"Canvas, " + size + " balls", "frames per s", rates[0], "An item per ball", rates[1]});

    canvas.zoom(8, canvas.mapping().rect().center());
    Bench::report(
        {"The same, zoomed in 8x", "frames per s", bench.medians({ours}, 3)[0], "The whole box", rates[0]});
}

const Group drawingGroup("drawing", [](const Bench& bench) {
    startApplication();
    for (const std::size_t balls : bench.pick<std::vector<std::size_t>>({10'000, 100'000}, {500})) {
        compareWithItems(bench, balls);
    }
});

} // namespace
} // namespace carom::bench
