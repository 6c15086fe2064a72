#pragma once

#include <functional>
#include <string>

#include "common/cancellation.h"

class QString;
class QWidget;

namespace qd::desktop {

class Shell;

/// Opens a file of puzzles in any format, a saved game or an export. A collection gives a list.
void OpenFile(Shell& shell, const QString& path);

/// The same for text that was pasted or dropped.
void OpenText(Shell& shell, const QString& text);

/// Lists the puzzles that come with the program.
void OpenShippedPuzzles(Shell& shell);

/// Asks for a file, and opens it.
void ChooseFileToOpen(Shell& shell);

/// Asks where a file should go, offering `name`, and writes there what `content` makes.
void ChooseFileToWrite(QWidget* owner, const QString& name, std::function<std::string()> content);

/// The same for content that takes a while: it is made off the interface's thread.
void ChooseFileToMake(Shell& shell, const QString& name,
                      std::function<std::string(CancelToken)> make);

}  // namespace qd::desktop
