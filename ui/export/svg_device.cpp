#include "ui/export/svg_device.h"

#include <QBuffer>
#include <QPaintEngine>
#include <QPainterPath>
#include <QXmlStreamWriter>

namespace carom {
namespace {

constexpr int svgDpi = 96;

QString svgNumbers(std::initializer_list<double> values) {
    QStringList texts;
    for (const double value : values) {
        texts << QString::number(value, 'g', 7);
    }
    return texts.join(' ');
}

QString pathData(const QPainterPath& path) {
    QString data;
    QPointF start;
    for (int k = 0; k < path.elementCount(); ++k) {
        const QPainterPath::Element point = path.elementAt(k);
        start = point.isMoveTo() ? point : start;
        data += "MLC "[point.type] + svgNumbers({point.x, point.y});
        const bool isLast = k + 1 == path.elementCount() || path.elementAt(k + 1).isMoveTo();
        data += isLast && !point.isMoveTo() && start == point ? "Z" : "";
    }
    return data;
}

} // namespace

class SvgDevice::Engine : public QPaintEngine {
public:
    Engine(QSize pixels, QSizeF size, const QString& description) : QPaintEngine(AllFeatures) {
        xml_.writeStartDocument();
        xml_.writeStartElement("svg");
        xml_.writeDefaultNamespace("http://www.w3.org/2000/svg");
        xml_.writeNamespace(xlink, "xlink");
        set({{"width", pixels.width()}, {"height", pixels.height()}});
        set("viewBox", svgNumbers({0, 0, size.width(), size.height()}));
        set("font-family", "Arial, Helvetica, sans-serif");
        xml_.writeTextElement("title", "Carom");
        xml_.writeTextElement("desc", description);
        xml_.writeStartElement("g");
    }

    const QByteArray& bytes() const { return bytes_; }

    Type type() const override { return User; }
    bool begin(QPaintDevice*) override { return true; }
    bool end() override {
        xml_.writeEndDocument();
        return !xml_.hasError();
    }

    /// Each clip has a group. All else is read from the painter as it draws.
    void updateState(const QPaintEngineState& changes) override {
        if (!changes.state().testAnyFlags(DirtyClipPath | DirtyClipRegion | DirtyClipEnabled)) {
            return;
        }
        const QPainterPath clip = painter()->hasClipping()
                                      ? painter()->combinedTransform().map(painter()->clipPath())
                                      : QPainterPath();
        if (clip == std::exchange(clip_, clip)) {
            return;
        }
        xml_.writeEndElement();
        QString reference;
        if (painter()->hasClipping()) {
            reference = define("clipPath");
            xml_.writeEmptyElement("path");
            set("d", pathData(clip));
            endDefinition();
        }
        xml_.writeStartElement("g");
        if (!reference.isEmpty()) {
            set("clip-path", reference);
        }
    }

    void drawPath(const QPainterPath& path) override { addPath(path, painter()->brush()); }

    void drawPolygon(const QPointF* points, int count, PolygonDrawMode mode) override {
        QPainterPath path;
        path.addPolygon(QList(points, points + count));
        path.setFillRule(mode == OddEvenMode ? Qt::OddEvenFill : Qt::WindingFill);
        if (mode != PolylineMode) {
            path.closeSubpath();
        }
        addPath(path, mode == PolylineMode ? QBrush() : painter()->brush());
    }

    void drawEllipse(const QRectF& box) override {
        const bool isRound = qFuzzyCompare(box.width(), box.height());
        addShape(isRound ? "circle" : "ellipse", painter()->brush());
        set({{"cx", box.center().x()}, {"cy", box.center().y()}, {isRound ? "r" : "rx", box.width() / 2}});
        if (!isRound) {
            set({{"ry", box.height() / 2}});
        }
    }

    void drawPixmap(const QRectF& area, const QPixmap& pixmap, const QRectF& source) override {
        QBuffer png;
        pixmap.copy(source.toRect()).save(&png, "PNG");
        xml_.writeEmptyElement("image");
        place();
        set({{"x", area.x()}, {"y", area.y()}, {"width", area.width()}, {"height", area.height()}});
        set("preserveAspectRatio", "none");
        xml_.writeAttribute(xlink, "href", "data:image/png;base64," + png.data().toBase64());
    }

    void drawTextItem(const QPointF& start, const QTextItem& item) override {
        QString text = item.text();
        text.removeIf([](QChar letter) { return letter < u' ' || letter >= u'\ufffe'; }); // XML has no such.
        const QFont font = item.font();
        xml_.writeCharacters("\n");
        xml_.writeStartElement("text");
        place();
        setColor("fill", "fill-opacity", painter()->pen().color());
        set({{"x", start.x()},
             {"y", start.y()},
             {"font-size", font.pixelSize() > 0 ? font.pixelSize() : font.pointSizeF() * svgDpi / 72},
             {"font-weight", font.weight()}});
        set("font-style", font.italic() ? "italic" : "normal");
        set("xml:space", "preserve");
        xml_.writeCharacters(text);
        xml_.writeEndElement();
    }

private:
    static constexpr const char* xlink = "http://www.w3.org/1999/xlink";

    void set(const char* name, const QString& value) { xml_.writeAttribute(name, value); }

    void set(std::initializer_list<std::pair<const char*, double>> numbers) {
        for (const auto& [name, value] : numbers) {
            set(name, svgNumbers({value}));
        }
    }

    void setColor(const char* name, const char* opacityName, const QColor& color) {
        set(name, color.name());
        if (color.alpha() < 255) {
            set({{opacityName, color.alphaF()}});
        }
    }

    void place() {
        if (const QTransform map = painter()->combinedTransform(); !map.isIdentity()) {
            set("transform",
                "matrix(" + svgNumbers({map.m11(), map.m12(), map.m21(), map.m22(), map.dx(), map.dy()}) +
                    ')');
        }
        if (painter()->opacity() < 1) {
            set({{"opacity", painter()->opacity()}});
        }
    }

    /// Opens the element, and gives a reference to it.
    QString define(const char* element) {
        const QString id = QStringLiteral("d%1").arg(++definitions_);
        xml_.writeStartElement("defs");
        xml_.writeStartElement(element);
        set("id", id);
        return "url(#" + id + ')';
    }

    void endDefinition() {
        xml_.writeEndElement();
        xml_.writeEndElement();
    }

    QString defineGradient(const QGradient& gradient) {
        const bool isLinear = gradient.type() == QGradient::LinearGradient;
        const QString reference = define(isLinear ? "linearGradient" : "radialGradient");
        set("gradientUnits", "userSpaceOnUse");
        if (isLinear) {
            const auto& line = static_cast<const QLinearGradient&>(gradient);
            set({{"x1", line.start().x()},
                 {"y1", line.start().y()},
                 {"x2", line.finalStop().x()},
                 {"y2", line.finalStop().y()}});
        } else {
            const auto& disk = static_cast<const QRadialGradient&>(gradient);
            set({{"cx", disk.center().x()}, {"cy", disk.center().y()}, {"r", disk.radius()}});
        }
        for (const auto& [offset, color] : gradient.stops()) {
            xml_.writeEmptyElement("stop");
            set({{"offset", offset}});
            setColor("stop-color", "stop-opacity", color);
        }
        endDefinition();
        return reference;
    }

    /// Stands for every pattern of Qt's, of which Carom uses only this.
    QString defineHatching(const QColor& color) {
        const QString reference = define("pattern");
        set("patternUnits", "userSpaceOnUse");
        set({{"width", 8}, {"height", 8}});
        xml_.writeEmptyElement("path");
        set("d", "M0 8L8 0");
        setColor("stroke", "stroke-opacity", color);
        endDefinition();
        return reference;
    }

    /// Leaves the element open to its geometry.
    void addShape(const char* element, const QBrush& brush) {
        const QString fill = brush.gradient() != nullptr        ? defineGradient(*brush.gradient())
                             : brush.style() > Qt::SolidPattern ? defineHatching(brush.color())
                                                                : "none";
        xml_.writeCharacters("\n");
        xml_.writeEmptyElement(element);
        place();
        brush.style() == Qt::SolidPattern ? setColor("fill", "fill-opacity", brush.color())
                                          : set("fill", fill);
        if (painter()->pen().style() != Qt::NoPen) {
            setStroke(painter()->pen());
        }
    }

    void setStroke(const QPen& pen) {
        const double scale =
            pen.isCosmetic() ? std::sqrt(std::abs(painter()->combinedTransform().determinant())) : 1;
        const double width = (pen.widthF() > 0 ? pen.widthF() : 1) / scale;
        setColor("stroke", "stroke-opacity", pen.color());
        set({{"stroke-width", width}});
        set("stroke-linecap", pen.capStyle() == Qt::RoundCap  ? "round"
                              : pen.capStyle() == Qt::FlatCap ? "butt"
                                                              : "square");
        set("stroke-linejoin", pen.joinStyle() == Qt::RoundJoin   ? "round"
                               : pen.joinStyle() == Qt::BevelJoin ? "bevel"
                                                                  : "miter");
        if (pen.style() != Qt::SolidLine) {
            QStringList dashes;
            for (const qreal dash : pen.dashPattern()) {
                dashes << svgNumbers({dash * width});
            }
            set("stroke-dasharray", dashes.join(' '));
            set({{"stroke-dashoffset", pen.dashOffset() * width}});
        }
    }

    void addPath(const QPainterPath& path, const QBrush& brush) {
        addShape("path", brush);
        set("fill-rule", path.fillRule() == Qt::OddEvenFill ? "evenodd" : "nonzero");
        set("d", pathData(path));
    }

    QByteArray bytes_;
    QXmlStreamWriter xml_{&bytes_};
    QPainterPath clip_;
    int definitions_ = 0;
};

SvgDevice::SvgDevice(QSize pixels, QSizeF size, const QString& description)
    : size_(size.toSize()), engine_(std::make_unique<Engine>(pixels, size, description)) {}

SvgDevice::~SvgDevice() = default;

QByteArray SvgDevice::bytes() const {
    return engine_->bytes();
}

QPaintEngine* SvgDevice::paintEngine() const {
    return engine_.get();
}

int SvgDevice::metric(PaintDeviceMetric metric) const {
    switch (metric) {
    case PdmWidth:
        return size_.width();
    case PdmHeight:
        return size_.height();
    case PdmDepth:
        return 32;
    case PdmDpiX:
    case PdmDpiY:
    case PdmPhysicalDpiX:
    case PdmPhysicalDpiY:
        return svgDpi;
    case PdmDevicePixelRatioScaled:
        return static_cast<int>(devicePixelRatioFScale());
    default:
        return 1;
    }
}

} // namespace carom
