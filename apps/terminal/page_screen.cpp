#include "terminal/page_screen.h"

#include <algorithm>
#include <span>

#include "common/translate.h"
#include "terminal/key_map.h"
#include "terminal/ui/characters.h"

namespace qd::terminal {
namespace {

std::ptrdiff_t CheckedTab(const std::vector<app::Offer>& tabs) {
  return std::ranges::find(tabs, std::optional(true), &app::Offer::checked) - tabs.begin();
}

bool IsBlank(const Canvas& canvas, Rect row) {
  for (int x = row.x; x < row.Right(); ++x) {
    if (canvas.At({x, row.y}).character != U' ') return false;
  }
  return true;
}

}  // namespace

Binding PageScreen::Bind(const app::Offer& offer) {
  return {.keys = KeysOf(offer.action.id),
          .help = app::Explanation(offer),
          .run = [this, action = offer.action](Key) { Do(action); },
          .action = offer.action.id};
}

Binding PageScreen::BindInBar(const app::Offer& offer, const std::string& shorter) {
  Binding binding = Bind(offer);
  if (offer.enabled) binding.label = shorter.empty() ? Undotted(offer.label) : shorter;
  return binding;
}

std::string PageScreen::Message() const {
  return app_.GetMessage().serial == context_.messageRead ? "" : app_.GetMessage().text;
}

void PageScreen::DrawTitle(Surface& surface, int reserved) const {
  Rect row{1, 0, surface.Bounds().width - 2 - reserved, 1};
  if (!app_.Saving())
    row.width -= surface.Write(row, Tr("not saved"), styles::error, Align::Right) + 2;
  const int used = surface.Write(row, app_.GetPage().title, styles::accent);
  surface.Write(row.After(used + 2), app_.GetPage().subtitle, styles::muted);
}

void PageScreen::DrawMessage(Surface& surface, int indent, const Paragraph& standing) const {
  const Paragraph shown = Message().empty() ? standing : Paragraph{Message(), {Tone::Accent}};
  const Rect body = surface.Body().After(indent);
  const std::vector<std::string> lines = Wrap(shown.text, body.width - 1);
  // Only a message, which the next key takes away, may cover a part of the page.
  const bool fits = lines.size() == 2 && IsBlank(surface, surface.Body().Row(body.height - 2));
  const int count = std::min(static_cast<int>(lines.size()), Message().empty() && !fits ? 1 : 4);
  for (int index = 0; index < count; ++index) {
    const int row = body.height - count + index;
    surface.Fill(surface.Body().Row(row));
    surface.Write(body.Row(row), count == 1 ? shown.text : lines[index], shown.style);
  }
}

void PageScreen::DrawTabs(Surface& surface, Rect row, const std::vector<app::Offer>& tabs) {
  const auto width = [&tabs](std::ptrdiff_t first, std::ptrdiff_t end, int gap) {
    int columns = 0;
    for (; first < end; ++first) columns += Width(tabs[first].label) + gap;
    return columns;
  };
  const std::string margin = width(0, std::ssize(tabs), 3) <= row.width ? " " : "";
  const std::ptrdiff_t checked = std::min(CheckedTab(tabs), std::ssize(tabs) - 1);
  std::ptrdiff_t first = 0;
  while (first < checked && width(first, checked + 1, 1) > row.width) ++first;
  for (const app::Offer& tab : std::span(tabs).subspan(first)) {
    const int used = surface.Write(row, margin + tab.label + margin,
                                   tab.checked == true ? styles::badge : styles::muted);
    surface.OnClick({row.x, row.y, used, 1}, [this, action = tab.action] { Do(action); });
    row = row.After(used + 1);
  }
}

void PageScreen::StepTab(const std::vector<app::Offer>& tabs, int step) {
  Do(tabs[Cycled(CheckedTab(tabs), step, std::ssize(tabs))].action);
}

}  // namespace qd::terminal
