#pragma once

#include "web/host/record_tables.h"

namespace qd::web {

/// The text of a game's record. Its form is a promise to everyone who has played.
std::string EncodeRow(const RecordTables::Row& row);
/// Nothing if the text is damaged.
std::optional<RecordTables::Row> DecodeRow(const std::string& id, const std::string& text);

}  // namespace qd::web
