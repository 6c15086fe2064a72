#include "store/trouble.h"

#include <array>
#include <ctime>

#include "common/lists.h"
#include "common/text.h"
#include "common/translate.h"

namespace qd::store {
namespace {

std::string DamageText(const Trouble& trouble) {
  if (trouble.keptAs.empty()) {
    return Tr("The file of saved games, {file}, was gone.", Arg("file", Printable(trouble.path)));
  }
  return Tr("The saved games were damaged. The file is kept as {file}.",
            Arg("file", Printable(trouble.keptAs)));
}

std::string LocalTimeText(std::time_t moment) {
  std::tm local{};
  localtime_r(&moment, &local);
  std::array<char, 32> text{};
  return {text.data(), std::strftime(text.data(), text.size(), "%Y-%m-%d %H:%M", &local)};
}

std::string RestoredText(const Trouble& trouble) {
  const std::string time = LocalTimeText(trouble.copied);
  return TrPlural(
      "A backup with {count} game has taken its place. It lacks whatever was played or changed "
      "after {time}.",
      "A backup with {count} games has taken its place. It lacks whatever was played or changed "
      "after {time}.",
      trouble.games, Arg("time", time));
}

}  // namespace

std::string TroubleText(const Trouble& trouble) {
  const std::string path = Printable(trouble.path);
  switch (trouble.kind) {
    case Trouble::Kind::NotSaving:
      return Tr("Games are not being saved. {file} cannot be written: {cause}.", Arg("file", path),
                Arg("cause", trouble.cause));
    case Trouble::Kind::Newer:
      return Tr(
          "Games are not being saved. {file} is from a newer version of Quadrille, and is left "
          "untouched.",
          Arg("file", path));
    case Trouble::Kind::Restored:
      return JoinSentences({DamageText(trouble), RestoredText(trouble)});
    case Trouble::Kind::Lost:
      return JoinSentences(
          {DamageText(trouble),
           Tr("There is no good backup, so a new file is begun. If you have exported your games, "
              "import them to get them back.")});
    case Trouble::Kind::Removed:
      return Tr("{file} was removed during play. It has been written again, with all your games.",
                Arg("file", path));
    case Trouble::Kind::Replaced:
      break;
  }
  return Tr(
      "{file} was replaced during play. This game goes on in the new file, which may lack some of "
      "your other games.",
      Arg("file", path));
}

}  // namespace qd::store
