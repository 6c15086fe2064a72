#include "desktop/shell/system_dialogs.h"

#include <QFileDialog>
#include <QPrintDialog>
#include <QPrinter>

#include "desktop/scene/printer.h"
#include "desktop/shell/words.h"
#include "desktop/widgets/dialog.h"
#include "desktop/widgets/toast.h"

namespace qd::desktop {

QDialog* ChooseFile(QWidget* window, const app::FileWish& wish,
                    std::function<void(const QString&)> chosen) {
  auto* dialog = new QFileDialog(window, Text(wish.title));
  dialog->setAttribute(Qt::WA_DeleteOnClose);
  if (wish.purpose == app::FileWish::Purpose::Save) {
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    const QString suffix = QFileInfo(Text(wish.name)).suffix();
    dialog->setDefaultSuffix(suffix);
    if (!suffix.isEmpty()) {
      dialog->setNameFilters(
          {suffix.toUpper() + " (*." + suffix + ')', QFileDialog::tr("All Files (*)")});
    }
    dialog->selectFile(Text(wish.name));
  } else {
    dialog->setFileMode(QFileDialog::ExistingFile);
  }
  QObject::connect(dialog, &QDialog::accepted, window, [dialog, chosen = std::move(chosen)] {
    chosen(dialog->selectedFiles().value(0));
  });
  dialog->open();
  return dialog;
}

QDialog* ChoosePrinter(QWidget* window, std::shared_ptr<const std::vector<scene::Page>> pages) {
  const auto printer = std::make_shared<QPrinter>(QPrinter::HighResolution);
  printer->setPageSize(
      QPageSize(QSizeF(pages->front().width, pages->front().height), QPageSize::Point));
  printer->setFullPage(true);
  auto* dialog = new QPrintDialog(printer.get(), window);
  dialog->setOption(QAbstractPrintDialog::PrintPageRange, false);
  dialog->setAttribute(Qt::WA_DeleteOnClose);
  QObject::connect(dialog, &QDialog::accepted, [window, printer, pages = std::move(pages)] {
    try {
      PrintPages(*pages, *printer);
      ShowToast(window, QTr("The pages are on their way."));
    } catch (const std::runtime_error& error) {
      ShowNotice(window, QTr("Nothing was printed"), Text(error.what()));
    }
  });
  dialog->open();
  return dialog;
}

}  // namespace qd::desktop
