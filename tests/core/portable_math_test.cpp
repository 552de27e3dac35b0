#include "core/authoring/random.h"
#include "core/base/portable_math.h"
#include "core/io/text/from_chars.h"
#include "tests/support/scenes.h"

#include <QTest>

using namespace carom;

class PortableMathTest : public QObject {
    Q_OBJECT

private slots:
    void aPowerAgreesWithTheCLibrary() {
        Random random(1);
        for (int k = 0; k < 2000; ++k) {
            const double base = std::exp(random.uniform(-20, 20));
            const double exponent = random.uniform(-6, 6);
            CAROM_NEAR(portablePower(base, exponent) / std::pow(base, exponent), 1, 5e-15);
        }
        QVERIFY(portablePower(3, 4) == 81 && portablePower(4, -1.5) == 0.125 && portablePower(7, 0) == 1);
    }

    void numbersAreReadAsTheStandardSays() {
        for (const std::string_view text :
             {"0", "-0.0e9", "0.1", "5e-324", "1e-400", "1e309", "-.5x", "+1", "1e"}) {
            double own = 0;
            double standard = 0;
            const std::from_chars_result result = fromChars(text.data(), text.data() + text.size(), own);
            QVERIFY2(result == std::from_chars(text.data(), text.data() + text.size(), standard),
                     std::string(text).c_str());
            QVERIFY(result.ec != std::errc{} || own == standard);
        }
    }
};

QTEST_APPLESS_MAIN(PortableMathTest)
#include "portable_math_test.moc"
