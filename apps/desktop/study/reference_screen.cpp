#include "desktop/study/reference_screen.h"

#include "desktop/shell/words.h"
#include "desktop/study/diagram_view.h"
#include "desktop/widgets/controls.h"
#include "desktop/widgets/layout.h"
#include "desktop/widgets/row_list.h"

namespace qd::desktop {

ReferenceScreen::ReferenceScreen(AppLink& link)
    : Screen(link, ReadingKeys()),
      list_(new RowList(QTr("Techniques"), 46)),
      family_(new Label(Label::Role::Caption)),
      name_(new Label(Label::Role::Title)),
      lesson_(new Label(Label::Role::Body)),
      reasons_(new Label(Label::Role::Note)),
      board_(new DiagramView(QTr("The example"))) {
  const std::vector<app::TechniqueRow>& lessons = link.Shown<app::ReferencePage>().lessons;
  list_->SetRows(static_cast<int>(lessons.size()), [lessons](int row) {
    return ListRow{Text(lessons[row].title), Text(lessons[row].level), Text(lessons[row].rating)};
  });
  list_->OnCurrent([&link](int row) { link.Do(app::OnItem("reference.select", row)); });
  list_->OnChosen([&link](int /*row*/) { link.Do({"reference.practise"}); });
  auto* index = new Card(Column(0, list_), 6);
  index->setFixedWidth(260);

  reasons_->setAlignment(Qt::AlignTop);
  QWidget* reasons = Scrolling(Column(0, reasons_));
  reasons->setFixedHeight(68);
  QBoxLayout* head =
      Row(8, Grow{Column(2, family_, name_)}, buttons_.Primary("reference.practise"));
  auto* page = new Card(Column(8, head, lesson_, Grow{board_}, reasons));
  Compose(Row(0), Centred(Row(12, index, Grow{page}), 1160, 1100));
  setFocusProxy(list_);
}

void ReferenceScreen::Show() {
  const auto& page = link_.Shown<app::ReferencePage>();
  list_->SetCurrent(page.selected);
  family_->setText(QTr("{family} · difficulty rating {rating}", Arg("family", page.family),
                       Arg("rating", page.lessons.at(page.selected).rating)));
  name_->setText(Text(page.lessons.at(page.selected).title));
  lesson_->setText(Text(page.lesson));
  reasons_->setText(Text(page.exampleText));
  board_->Show(page.example);
}

}  // namespace qd::desktop
