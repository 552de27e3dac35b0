#include "core/authoring/generators.h"
#include "tests/ui/editor.h"
#include "ui/canvas/backdrop.h"
#include "ui/canvas/disk_rasterizer.h"
#include "ui/text/number_format.h"

#include <random>

using namespace carom;
using namespace carom::test;

namespace {

constexpr int padding = DiskRasterizer::padding;

QImage blackImage(int side) {
    QImage image(side + 2 * padding, side + 2 * padding, QImage::Format_RGB32);
    image.fill(Qt::black);
    return image;
}

struct Difference {
    int greatest = 0;
    double mean = 0;
};

Difference differenceOf(const QImage& a, const QImage& b) {
    Difference difference;
    for (int y = 0; y < a.height(); ++y) {
        for (int x = 0; x < a.width(); ++x) {
            const QRgb p = a.pixel(x, y);
            const QRgb q = b.pixel(x, y);
            const int apart = std::max({std::abs(qRed(p) - qRed(q)), std::abs(qGreen(p) - qGreen(q)),
                                        std::abs(qBlue(p) - qBlue(q))});
            difference.greatest = std::max(difference.greatest, apart);
            difference.mean += apart / static_cast<double>(a.width() * a.height());
        }
    }
    return difference;
}

} // namespace

class DrawingTest : public QObject {
    Q_OBJECT

private slots:
    void disksAreCentredAndCoverTheirArea() {
        std::mt19937_64 random(1);
        for (const float radius :
             {0.25F, 0.5F, 0.56F, 0.76F, 0.85F, 1.0F, 1.3F, 1.42F, 1.7F, 2.4F, 7.0F, 18.0F}) {
            for (int k = 0; k < 60; ++k) {
                const float x = 20 + static_cast<float>(random() % 100) / 100;
                const float y = 20 + static_cast<float>(random() % 100) / 100;
                QImage image = blackImage(42);
                DiskRasterizer(image).draw(x, y, radius, 0xffffffff);
                double area = 0;
                Vec2 moment;
                for (int pixel = 0; pixel < image.width() * image.height(); ++pixel) {
                    const int column = pixel % image.width();
                    const int row = pixel / image.width();
                    const double cover = qGreen(image.pixel(column, row)) / 255.0;
                    area += cover;
                    moment += Vec2{column + 0.5 - padding, row + 0.5 - padding} * cover;
                }
                CAROM_NEAR(length(moment / area - Vec2{x, y}), 0, 0.1);
                CAROM_NEAR(area, M_PI * radius * radius, 0.35 + 0.06 * radius);
            }
        }
    }

    void bothInstructionSetsGiveTheSamePixelsUpToTheEdges() {
        std::array<QImage, 2> images{blackImage(61), blackImage(61)};
        for (const bool avx2 : {false, true}) {
            std::mt19937_64 random(2);
            const auto between = [&random](float low, float high) {
                return low + (high - low) * static_cast<float>(random() % 1000) / 999;
            };
            const DiskRasterizer rasterizer(images[avx2 ? 1 : 0], avx2);
            for (int k = 0; k < 20'000; ++k) {
                const float radius = between(0.1F, k % 100 == 0 ? DiskRasterizer::largestRadius : 4);
                const float x = between(-radius - 1, 62 + radius);
                const float y = between(-radius - 1, 62 + radius);
                if (rasterizer.reaches({x, y}, radius)) {
                    rasterizer.draw(x, y, radius, static_cast<QRgb>(random()));
                }
            }
        }
        const QRect area(padding, padding, 61, 61);
        QVERIFY(images[0].copy(area) == images[1].copy(area) && images[0] != blackImage(61));
    }

    void theFastPathMatchesQPainter_data() {
        QTest::addColumn<double>("pixelRatio");
        QTest::addColumn<double>("scale");
        QTest::addRow("small") << 1.0 << 5.0;
        QTest::addRow("cut by the edges") << 1.0 << 11.0;
        QTest::addRow("HiDPI") << 2.0 << 7.0;
    }

    void theFastPathMatchesQPainter() {
        QFETCH(double, pixelRatio);
        QFETCH(double, scale);
        Scene scene = generateGas({.balls = 1000});
        scene.view.grid = false;
        for (Ball& ball : scene.balls) {
            ball.color.alpha = ball.id % 2 == 0 ? 255 : 90;
        }
        const Frame frame = startFrame(scene);
        const Picture picture{scene, frame, {{25.3, 25.1}, scale, {300, 200}}, Theme::light()};
        std::array<QImage, 2> images;
        for (QImage& image : images) {
            image = QImage((picture.view.size * pixelRatio).toSize(), QImage::Format_RGB32);
            image.setDevicePixelRatio(pixelRatio);
            QPainter painter(&image);
            painter.setRenderHint(QPainter::Antialiasing);
            if (&image == images.data()) {
                CrowdPainter().draw(painter, picture, pixelRatio);
            } else {
                drawBackdrop(painter, picture);
                drawBallShapes(painter, picture, indexRange(0, scene.balls.size()));
            }
        }
        const Difference difference = differenceOf(images[0], images[1]);
        CAROM_NEAR(difference.greatest, 0, 64); // On the rim, where the two estimate cover differently.
        CAROM_NEAR(difference.mean, 0, 3);
    }

    void theViewShowsAnEditInACrowd() {
        Scene gas = generateGas({.balls = 1000});
        gas.view.velocityArrows = true;
        Editor editor(gas);
        QVERIFY(!editor.canvas.picture().few && editor.canvas.picture().arrowed().empty());
        editor.canvas.viewport()->grab();
        editor.workspace.editBalls("Colour", {500}, [](Ball& ball) { ball.color = {255, 0, 255}; });
        const QPoint centre = editor.canvas.picture().centreOf(500).toPoint();
        QCOMPARE(editor.canvas.viewport()->grab().toImage().pixelColor(centre), QColor(255, 0, 255));
        editor.workspace.undo();
        const QImage atStart = editor.canvas.viewport()->grab().toImage();
        editor.fill("time", "3");
        QVERIFY(editor.canvas.viewport()->grab().toImage() != atStart);
        editor.key(Qt::Key_Home);
        QVERIFY(editor.canvas.viewport()->grab().toImage() == atStart); // No frame leaves a trace.
        editor.canvas.zoom(8, centre);
        QVERIFY(!editor.canvas.picture().arrowed().empty());
    }

    void numbersReadAndShowInAnyLocale() {
        QCOMPARE(shownNumber(-1e-17, 6, 1), "0");
        QCOMPARE(shownNumber(-0.0), "0");
        QCOMPARE(shownNumber(6.6e-6), "6.6e-6");
        QCOMPARE(unitAtDegrees(-270), (Vec2{0, 1}));
        QCOMPARE(unitAtDegrees(-90), (Vec2{0, -1}));
        CAROM_NEAR(unitAtDegrees(-150).y, -0.5, 1e-15);
        QLocale::setDefault(QLocale::German);
        QCOMPARE(vectorText({0.5, 2}), "(0,5; 2)");
        QLocale::setDefault(QLocale::c());
    }
};

CAROM_EDITOR_TEST_MAIN(DrawingTest)
#include "drawing_test.moc"
