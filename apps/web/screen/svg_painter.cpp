#include "web/screen/svg_painter.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "scene/fit_lines.h"

namespace qd::web {
namespace {

/// To a hundredth. A board has thousands of these, and whole numbers are the quickest to write.
std::string SvgNumber(double value) {
  const long hundredths = std::lround(value * 100);
  return hundredths % 100 == 0 ? std::to_string(hundredths / 100)
                               : std::to_string(hundredths) + "e-2";
}

std::string SvgPoint(scene::Point point) { return SvgNumber(point.x) + ' ' + SvgNumber(point.y); }

std::string SvgRect(const scene::Rect& rect) {
  return fmt::format(R"(x="{}" y="{}" width="{}" height="{}")", SvgNumber(rect.x),
                     SvgNumber(rect.y), SvgNumber(std::max(0.0, rect.width)),
                     SvgNumber(std::max(0.0, rect.height)));
}

std::string SvgPath(const scene::Path& path) {
  using Verb = scene::Path::Verb;
  std::string data;
  for (const auto& [verb, to, firstHandle, secondHandle] : path.Steps()) {
    data += "MLCZ"[static_cast<int>(verb)];
    if (verb == Verb::Curve) data += SvgPoint(firstHandle) + ' ' + SvgPoint(secondHandle) + ' ';
    if (verb != Verb::Close) data += SvgPoint(to);
  }
  return data;
}

std::string AsCharacterData(std::string_view text) {
  std::string data;
  for (const char byte : text) {
    const bool special = byte == '<' || byte == '&' || byte == '\n';
    data += special ? fmt::format("&#{};", int{byte}) : std::string(1, byte);
  }
  return data;
}

class SvgPainter {
 public:
  SvgPainter(const scene::Palette& palette, const TextMeasure& measure)
      : palette_(palette), measure_(measure) {}

  std::string operator()(const scene::Box& box) const {
    std::string svg;
    const auto add = [&](double inset, const std::string& paint) {
      const scene::Rect rect = box.rect.Inset(inset);
      const double radius = std::min({box.radius - inset, rect.width / 2, rect.height / 2});
      svg += fmt::format(R"(<rect {} rx="{}" {}/>)", SvgRect(rect),
                         SvgNumber(std::max(0.0, radius)), paint);
    };
    if (box.brush.ink.Base() != scene::Role::None) add(0, Fill(box.brush, svg));
    if (box.pen.width > 0) add(box.pen.width / 2, R"(fill="none" )" + Stroke(box.pen));
    return svg;
  }

  std::string operator()(const scene::Figure& figure) const {
    std::string svg;
    const std::string fill = Fill(figure.brush, svg);
    svg += fmt::format(R"(<path d="{}" fill-rule="evenodd" {} {}/>)", SvgPath(figure.path), fill,
                       Stroke(figure.pen));
    if (!figure.clip) return svg;
    const auto [x, y, width, height] = *figure.clip;
    return fmt::format(R"(<svg {} viewBox="{} {}">{}</svg>)", SvgRect(*figure.clip),
                       SvgPoint({x, y}), SvgPoint({width, height}), svg);
  }

  std::string operator()(const scene::Text& text) const {
    // Half the height of a capital, in the typefaces of phones and desktops.
    constexpr double halfCapital = 0.36;
    constexpr std::array anchors = {"start", "middle", "end"};
    const int weight = 400 + 100 * static_cast<int>(text.weight);
    const auto widthOf = [&](std::string_view part) { return measure_(part, text.size, weight); };
    std::string svg;
    double y = text.at.y + halfCapital * text.size;
    for (const std::string& line : FitLines(text, widthOf)) {
      svg += fmt::format(R"(<text x="{}" y="{}" font-size="{}" font-weight="{}" )"
                         R"(text-anchor="{}" fill="{}">{}</text>)",
                         SvgNumber(text.at.x), SvgNumber(y), SvgNumber(text.size), weight,
                         anchors.at(static_cast<int>(text.align)), Colour(text.ink),
                         AsCharacterData(line));
      y += scene::lineSpacing * text.size;
    }
    return svg;
  }

 private:
  std::string Colour(const scene::Ink& ink) const { return CssColour(palette_.Of(ink)); }

  /// The attribute for a brush. A gradient is defined in `svg`, under a name that its values give.
  std::string Fill(const scene::Brush& brush, std::string& svg) const {
    if (!brush.gradient) return fmt::format(R"(fill="{}")", Colour(brush.ink));
    const auto& [ink, from, to] = *brush.gradient;
    const std::string values =
        fmt::format(R"(x1="{}" y1="{}" x2="{}" y2="{}">)"
                    R"(<stop stop-color="{}"/><stop offset="1" stop-color="{}"/>)",
                    SvgNumber(from.x), SvgNumber(from.y), SvgNumber(to.x), SvgNumber(to.y),
                    Colour(brush.ink), Colour(ink));
    const std::size_t name = std::hash<std::string>()(values);
    svg +=
        fmt::format(R"(<linearGradient id="g{}" gradientUnits="userSpaceOnUse" {})", name, values);
    svg += "</linearGradient>";
    return fmt::format(R"svg(fill="url(#g{})")svg", name);
  }

  std::string Stroke(const scene::Pen& pen) const {
    if (pen.width <= 0) return {};
    const std::string dashes =
        pen.gap > 0 ? SvgPoint(scene::Point{pen.dash, pen.gap} * pen.width) : "none";
    return fmt::format(R"(stroke="{}" stroke-width="{}" stroke-dasharray="{}" )", Colour(pen.ink),
                       SvgNumber(pen.width), dashes) +
           R"(stroke-linecap="round" stroke-linejoin="round")";
  }

  const scene::Palette& palette_;
  const TextMeasure& measure_;
};

}  // namespace

std::string CssColour(scene::Rgba colour) {
  const auto byte = [](float part) { return static_cast<unsigned>(std::lround(part * 255)); };
  const unsigned rgb = byte(colour.red) << 16 | byte(colour.green) << 8 | byte(colour.blue);
  return colour.alpha < 1 ? fmt::format("#{:06x}{:02x}", rgb, byte(colour.alpha))
                          : fmt::format("#{:06x}", rgb);
}

std::string PaintSvg(const scene::Scene& scene, const scene::Palette& palette,
                     const TextMeasure& measure) {
  const SvgPainter painter(palette, measure);
  std::string svg;
  for (const scene::Item& item : scene.Items()) {
    const std::string line = std::visit(painter, item);
    if (!line.empty()) (svg += svg.empty() ? "" : "\n") += line;
  }
  return svg;
}

}  // namespace qd::web
