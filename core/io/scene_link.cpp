#include "core/io/scene_link.h"

#include "core/base/number_text.h"
#include "core/base/phrase.h"
#include "core/io/file_limits.h"

#include <QRegularExpression>
#include <QUrl>
#include <QUrlQuery>
#include <QtEndian>

#include <utility>

namespace carom {
namespace {

constexpr auto base64url = QByteArray::Base64UrlEncoding | QByteArray::OmitTrailingEquals;
constexpr qsizetype qtSizeBytes = 4; ///< Qt puts the unpacked size before a zlib stream.

std::string linkName() {
    return phrase("Core", "The link");
}

FileError unpacksTooLarge() {
    return {linkName(), phrase("Core", "its scene is larger than the limit of %1; send it as a file")
                            .with(limits::sizeText(limits::maxLinkedSceneBytes))};
}

FileError tooLong() {
    return {linkName(), phrase("Core", "it is longer than the limit of %1 letters; send the scene as a file")
                            .with(countText(limits::maxLinkLetters))};
}

FileError cutShort() {
    return {linkName(), phrase("Core", "it is cut short or damaged; copy all of it, or ask for it again")};
}

/// The limit on letters bounds the work, since zlib packs by 1,032 to 1 at most.
std::string unpackedScene(const QString& data) {
    QByteArray packed = QByteArray(qtSizeBytes, '\0') + QByteArray::fromBase64(data.toLatin1(), base64url);
    qToBigEndian(quint32{limits::maxLinkedSceneBytes}, packed.data());
    const QByteArray text = packed.size() > qtSizeBytes ? qUncompress(packed) : QByteArray();
    if (text.isEmpty()) {
        throw cutShort();
    }
    if (std::cmp_greater(text.size(), limits::maxLinkedSceneBytes)) {
        throw unpacksTooLarge();
    }
    return text.toStdString();
}

std::string fragmentStart(bool presents) {
    return presents ? "#present&" : "#";
}

} // namespace

bool isSceneLink(std::string_view text) {
    // An address, or none; other parts; then a known key, or the start of one where the text ends.
    static const QRegularExpression start(
        R"(^\s*[<("']?([a-z]{2,}:[^\s#]*)?#(\S*(&|&amp;|%26))?)"
        R"(((scene|example)(=|%3D)|(sc?e?n?e?|ex?a?m?p?l?e?|pr?e?s?e?n?t?&?)\s*$))",
        QRegularExpression::CaseInsensitiveOption);
    return start.match(QString::fromUtf8(text.substr(0, 4096))).hasMatch();
}

SceneLink readSceneLink(std::string_view text) {
    text.remove_prefix(std::min(text.find('#'), text.size()));
    if (text.size() > 2 * limits::maxLinkLetters) {
        throw tooLong();
    }
    static const QRegularExpression wrapping(R"re([\s>]|amp;|[)"'.,]+\s*$)re");
    const QString fragment = QUrl::fromPercentEncoding(QByteArrayView(text).toByteArray()).remove(wrapping);
    if (std::cmp_greater(fragment.size(), limits::maxLinkLetters)) {
        throw tooLong();
    }
    const QUrlQuery parts(fragment.mid(1));
    SceneLink link{.presents = parts.hasQueryItem("present")};
    if (parts.hasQueryItem("scene")) {
        link.loaded = parseScene(unpackedScene(parts.queryItemValue("scene")), linkName());
    } else if (parts.hasQueryItem("example")) {
        const std::string name = parts.queryItemValue("example", QUrl::FullyDecoded).toLower().toStdString();
        link.example = findExample(name);
        if (link.example == nullptr) {
            throw FileError(
                linkName(),
                phrase("Core", "there is no example %1; is the link cut short?").with(inQuotes(name)));
        }
    } else {
        throw cutShort();
    }
    return link;
}

std::string linkFragment(const Scene& scene, bool presents) {
    // A ball takes at least 30 bytes, so a huge scene need not be written to be refused.
    const std::string text = scene.balls.size() * 30 > limits::maxLinkedSceneBytes ? "" : sceneText(scene);
    if (text.empty() || text.size() > limits::maxLinkedSceneBytes) {
        throw unpacksTooLarge();
    }
    const std::string fragment =
        fragmentStart(presents) + "scene=" +
        qCompress(QByteArray::fromStdString(text), 9).mid(qtSizeBytes).toBase64(base64url).toStdString();
    if (fragment.size() > limits::maxLinkLetters) {
        throw tooLong();
    }
    return fragment;
}

std::string linkFragment(const Example& example, bool presents) {
    return fragmentStart(presents) + "example=" + std::string(example.name);
}

} // namespace carom
