#pragma once

#include <unistd.h>

#include <string>

#include "cli/play/dialogue.h"
#include "common/text.h"
#include "store/files.h"
#include "store/store.h"

namespace qd::cli {

/// Deals with the lines that both games share, `name TEXT` and `save FILE`. False for any other.
template <typename Game>
bool HandleKeeping(const Request& request, Dialogue& dialogue, store::Store& store,
                   const Game& game) {
  const bool asksOfStore =
      request.word == "name" || (request.word == "save" && request.rest.empty());
  if (asksOfStore && !(store.CatchUp() && store.Saving())) {
    dialogue.Say("Games are not being saved. To write this one to a file: save FILE");
  } else if (request.word == "name" && request.rest.empty()) {
    dialogue.Say("To name this game: name TEXT");
  } else if (request.word == "name") {
    const bool saved = store.Rename(game.Id(), request.rest);
    dialogue.Say(saved ? "This game is now called " + Quoted(request.rest) + "."
                       : "This game is not saved yet, so it cannot be named.");
  } else if (request.word == "save" && request.rest.empty()) {
    dialogue.Say("Every move is saved as it is made. To write the game to a file: save FILE");
  } else if (request.word == "save") {
    const std::string path = request.Unquoted();
    const bool taken = access(path.c_str(), F_OK) == 0;
    if (taken && !store::Store::IsExport(store::ReadWholeFile(path))) {
      throw std::runtime_error(Quoted(path) + " is some other file, and is left alone");
    }
    store::WriteWholeFile(path, store.Export(game));
    dialogue.Say("Written to " + Printable(path) + ".");
  } else {
    return false;
  }
  return true;
}

}  // namespace qd::cli
