#include "core/authoring/random.h"
#include "tests/support/files.h"
#include "tests/support/reader_checks.h"

#include <QTest>

using namespace carom;
using namespace std::string_view_literals;

namespace {

void mutate(std::string& text, Random& random) {
    static constexpr std::array pieces{
        "\""sv,    ","sv,        ";"sv,    "\t"sv,  "\n"sv,      "\r"sv,
        " "sv,     "{"sv,        "}"sv,    "["sv,   "]"sv,       "-"sv,
        "."sv,     "'"sv,        "="sv,    "#"sv,   "\0"sv,      "\\"sv,
        "1e999"sv, "1e-320"sv,   "0"sv,    "NaN"sv, "null"sv,    "é"sv,
        "x"sv,     "\xff\xfe"sv, "\xe9"sv, "(g)"sv, "\\u0000"sv, "99999999999999999999"sv};
    const std::size_t at = random.below(text.size() + 1);
    const std::size_t length = 1 + random.below(12);
    switch (random.below(5)) {
    case 0:
        text.erase(at, length);
        break;
    case 1:
        text.insert(at, pieces[random.below(pieces.size())]);
        break;
    case 2:
        text.replace(at, 1, 1, static_cast<char>(random.below(256)));
        break;
    case 3:
        text.replace(at, 1, 1, static_cast<char>('0' + random.below(10)));
        break;
    default:
        text.insert(at, text.substr(random.below(text.size() + 1), length));
    }
}

} // namespace

class ReaderMutationTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data() {
        QTest::addColumn<QString>("fixture");
        for (const char* name : {"version-1.carom", "version-2.carom", "balls.csv", "particles.txt",
                                 "loop.log", "tracker.log"}) {
            QTest::newRow(name) << name;
        }
    }

    void mutantsAreRefusedClearlyOrReadConsistently() {
        QFETCH_GLOBAL(QString, fixture);
        const std::string original = test::contentOf(test::fixturePath(fixture.toStdString()));
        const int mutants = fixture.endsWith(".log") ? 2000 : 5000; // An audit takes longer than a read.
        int accepted = 0;
        for (int seed = 0; seed < mutants; ++seed) {
            Random random(seed);
            std::string text = original;
            for (std::uint64_t changes = 1 + random.below(3); changes > 0; --changes) {
                mutate(text, random);
            }
            const test::ReaderVerdict verdict = test::judgeReader(text, fixture.toStdString());
            QVERIFY2(verdict.fault.empty(), ("seed " + std::to_string(seed) + ": " + verdict.fault).c_str());
            accepted += verdict.wasAccepted ? 1 : 0;
        }
        QVERIFY(accepted > mutants / 50 && accepted < mutants * 9 / 10);
    }

    void everyBeginningIsRefusedClearlyOrReadConsistently() {
        QFETCH_GLOBAL(QString, fixture);
        const std::string original = test::contentOf(test::fixturePath(fixture.toStdString()));
        for (std::size_t length = 0; length <= original.size(); ++length) {
            QCOMPARE(test::judgeReader(original.substr(0, length), fixture.toStdString()).fault, "");
        }
    }
};

QTEST_APPLESS_MAIN(ReaderMutationTest)
#include "reader_mutation_test.moc"
