#include "app/gui/options.h"

#include "app/gui/display.h"
#include "ui/export/movie.h"
#include "ui/text/language.h"
#include "ui/text/typed_number.h"

#include <QCommandLineParser>

#include <iostream>

namespace carom::gui {
namespace {

constexpr const char* usage = R"(Carom: exact collisions of balls in a box.

Usage: carom [SCENE] [--at T] [--encoding NAME] [--language CODE] [--export FILE [OPTIONS]]

  SCENE              a .carom scene, a ball table, a particle file, a recording or a link
  --at T             go to T seconds
  --encoding NAME    the file's encoding, such as GBK, if it is not Unicode
  --language CODE    en or zh_CN, for the window or the export; an export is otherwise English
  --export FILE      write a file and exit; needs no display. By its ending:
                       .png, .svg  the picture
                       .gif, .mp4  a movie from --at to --until; an MP4 needs ffmpeg
                       .pdf        a worksheet on the last collision by --at, or else the next
  --size WxH         900x600 unless given; a PNG has twice the pixels
  --background NAME  light, dark or white; for a picture also clear or clear-dark
  --until T          where a movie or a strobe picture ends
  --fps N            a movie's frames a second, 25 unless given
  --speed S          a movie's speed, 1 unless given; 0.25 is slow motion
  --strobe DT        draw the balls every DT seconds on one picture
  --class-set N      make the .pdf N numbered worksheets, up to 200, with a key beside it
  --given RANGE      a given that varies, as INPUT=FROM:TO:STEP; may be repeated
  --ask OUTPUT       what the sheets ask for, after the collision or at --until; may be repeated
  --seed K           the same seed gives the same set, 1 unless given
  --version          print the version
  -h, --help         print this

Qt's own options, such as -platform and -style, work too.

Examples:
  carom break.carom
  carom break.carom --at 1.5 --export break.svg
  carom break.carom --at 0 --until 4 --size 640x360 --export break.gif
  carom blow.carom --until 4 --strobe 0.5 --background white --export strobe.png
  carom blow.carom --export worksheet.pdf
  carom blow.carom --export set.pdf --class-set 30 --given ball1.mass=1:5:0.1 --ask ball2.speed
)";

void declareOptions(QCommandLineParser& parser) {
    parser.setSingleDashWordOptionMode(QCommandLineParser::ParseAsLongOptions);
    parser.addOptions({{{"h", "help"}, ""}, {"version", ""}});
    for (const char* name : {"at", "encoding", "language", "export", "size", "background", "until", "fps",
                             "speed", "strobe", "class-set", "given", "ask", "seed"}) {
        parser.addOption({name, "", "VALUE"});
    }
}

/// Gives what is wrong, if anything.
QString readValues(const QCommandLineParser& parser, Options& options) {
    QString problem;
    const auto number = [&](const char* name, Quantity quantity, double preset, const char* wanted) {
        const TypedNumber typed =
            parser.isSet(name) ? readTyped(parser.value(name), quantity, '.') : TypedNumber{preset};
        if (typed.value.value_or(-1) < 0) {
            problem = QStringLiteral("--%1 takes %2. %3").arg(name, wanted, typed.problem).trimmed();
        }
        return typed.value.value_or(preset);
    };
    constexpr const char* aTime = "a time of 0 or more, in seconds";
    options.time = number("at", Quantity::Time, 0, aTime);
    options.until = number("until", Quantity::Time, 0, aTime);
    options.speed = number("speed", Quantity::Plain, options.speed, "a number above 0");
    options.framesPerSecond = static_cast<int>(
        std::clamp(number("fps", Quantity::Count, options.framesPerSecond, "a whole number"), 0.0, 1e6));
    if (parser.isSet("strobe")) {
        options.strobe = number("strobe", Quantity::Time, 0, "a time above 0, in seconds");
    }
    if (parser.isSet("class-set")) {
        options.sheets =
            static_cast<std::uint64_t>(number("class-set", Quantity::Count, 0, "a whole number"));
        options.seed = static_cast<std::uint64_t>(number("seed", Quantity::Count, 1, "a whole number"));
        options.givens = parser.values("given");
        options.asked = parser.values("ask");
    }
    if (parser.isSet("size")) {
        const QString size = parser.value("size");
        options.size = {size.section('x', 0, 0).toInt(), size.section('x', 1).toInt()};
    }
    const int most = options.wantsMovie() ? Movie::mostSide : mostPictureSide;
    if (options.size != options.size.expandedTo({leastExportSide, leastExportSide}).boundedTo({most, most})) {
        return QStringLiteral("--size takes a width and a height from %1 to %2, such as 900x600.")
            .arg(leastExportSide)
            .arg(most);
    }
    if (parser.isSet("background")) {
        const QStringList names =
            backgroundNames.mid(0, options.wantsMovie() ? static_cast<int>(Background::Clear) : -1);
        const qsizetype place = names.indexOf(parser.value("background"));
        if (place < 0) {
            return "--background takes one of " + names.join(", ") + " here.";
        }
        options.background = static_cast<Background>(place);
    }
    return problem;
}

/// An option that would do nothing is refused.
QString misplacedOption(const QCommandLineParser& parser, const Options& options) {
    const bool movie = options.wantsMovie();
    const bool picture = parser.isSet("export") && !movie && options.format != ExportFormat::Pdf;
    const bool hasSpan = movie || (picture && options.strobe);
    const bool isSet = options.sheets.has_value();
    const auto uses = std::to_array<std::tuple<const char*, bool, const char*>>({
        {"strobe", picture, "a .png or .svg"},
        {"until", hasSpan || isSet, "a .gif or .mp4, or with --strobe or --class-set"},
        {"class-set", options.format == ExportFormat::Pdf && !parser.isSet("at"), "a .pdf, and without --at"},
        {"given", isSet, "a --class-set"},
        {"ask", isSet, "a --class-set"},
        {"seed", isSet, "a --class-set"},
        {"fps", movie, "a .gif or .mp4"},
        {"speed", movie, "a .gif or .mp4"},
        {"background", movie || picture, "a picture or a movie"},
        {"size", options.format != ExportFormat::Pdf, "a picture or a movie"},
    });
    for (const auto& [name, fits, place] : uses) {
        if (parser.isSet(name) && !fits) {
            return QStringLiteral("--%1 goes with --export of %2.").arg(name, place);
        }
    }
    return hasSpan && !parser.isSet("until") ? "A movie or a strobe picture needs --until." : "";
}

} // namespace

int stop(ExitStatus status, const QString& message) {
    std::cerr << "carom: " << message.toStdString() << (status == WrongUsage ? " Try carom --help.\n" : "\n");
    return status;
}

bool choosePlatform(const QStringList& words) {
    QCommandLineParser parser;
    declareOptions(parser);
    parser.parse(words); // Qt's own options are still among the words, so errors count only later.
    const QStringList others = parser.unknownOptionNames();
    const bool wantsWindow = !parser.isSet("export") && !parser.isSet("help") && !parser.isSet("version");
    if (wantsWindow && (others.contains("platform") || others.contains("display") || hasDisplay())) {
        return true;
    }
    doWithoutDisplay();
    return false;
}

std::optional<int> parse(const QStringList& words, Options& options) {
    QCommandLineParser parser;
    declareOptions(parser);
    if (!parser.parse(words)) {
        return stop(WrongUsage, parser.errorText());
    }
    if (parser.isSet("help") || parser.isSet("version")) {
        std::cout << (parser.isSet("help") ? usage : "carom " CAROM_VERSION "\n") << std::flush;
        return std::cout ? Done : stop(BadInput, "Cannot write to standard output.");
    }
    if (parser.positionalArguments().size() > 1) {
        return stop(WrongUsage, "Give one scene.");
    }
    options.scene = parser.positionalArguments().value(0);
    options.encoding = parser.value("encoding");
    options.language = parser.value("language");
    if (parser.isSet("language") && !allLanguages().contains(options.language)) {
        return stop(WrongUsage, "--language takes one of " + allLanguages().join(", ") + ".");
    }
    options.output = parser.value("export");
    if (parser.isSet("export")) {
        const std::optional<ExportFormat> format = exportFormatOf(options.output);
        if (options.scene.isEmpty() || !format) {
            return stop(
                WrongUsage,
                "--export needs a scene, and a file name that ends in .png, .svg, .gif, .mp4 or .pdf.");
        }
        options.format = *format;
    }
    QString problem = readValues(parser, options);
    if (problem.isEmpty()) {
        problem = misplacedOption(parser, options);
    }
    return problem.isEmpty() ? std::nullopt : std::optional(stop(WrongUsage, problem));
}

} // namespace carom::gui
