#include "web/screen/svg_painter.h"

#include <gmock/gmock.h>

#include "common/text.h"
#include "support/sampler.h"

namespace qd::web {
namespace {

using testing::AllOf;
using testing::HasSubstr;

std::string Painted(const scene::Scene& scene) {
  return PaintSvg(scene, scene::Palette::ForPaper(), [](std::string_view text, double, int) {
    return 10 * static_cast<double>(text.size());
  });
}

TEST(SvgPainter, GivesALineForEachItemOfTheSampler) {
  const std::string svg = Painted(test::SamplerPage().scene);
  EXPECT_THAT(Split(svg, '\n'),
              testing::ElementsAre(
                  HasSubstr(R"(width="40" height="40" rx="20" fill="#000000")"),
                  AllOf(HasSubstr(R"(x="55" y="5" width="30")"), HasSubstr(R"(stroke="#2f54c4")")),
                  AllOf(HasSubstr(R"(viewBox="100 0 40 25")"), HasSubstr("evenodd")),
                  AllOf(HasSubstr(R"(x1="30" y1="0" x2="60")"), HasSubstr("url(#")),
                  HasSubstr(R"(stroke-dasharray="20 40")")));
}

TEST(SvgPainter, TextStaysTextAndIsCutToItsRoom) {
  scene::Scene scene;
  scene.Add(scene::Text{.text = "<a>&b and much more", .at = {0.5, 0}, .room = 90});
  EXPECT_THAT(Painted(scene), AllOf(HasSubstr(">&#60;a>&#38;b…</text>"), HasSubstr("50e-2")));
}

TEST(SvgPainter, ASeeThroughColourHasItsOpacity) {
  EXPECT_EQ(CssColour(scene::Rgba::FromHex(0x0050d8, 0.5)), "#0050d880");
}

}  // namespace
}  // namespace qd::web
