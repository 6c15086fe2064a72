#include "sudoku/formats/reader.h"

#include <fmt/core.h>

#include <cerrno>
#include <cstdio>
#include <system_error>

#include "common/text.h"
#include "sudoku/formats/cells.h"

namespace qd::sudoku {

class Reader::Stream {
 public:
  explicit Stream(RecordSink sink) : sink_(std::move(sink)) {}

  void Feed(std::string_view text) {
    while (!text.empty()) {
      if (partial_.empty() && text.size() > cellCount && text[cellCount] == '\n' &&
          formats::ReadPlainCells(text.data(), plain_.position.givens)) {
        plain_.line = ++line_;
        sink_(plain_);
        text.remove_prefix(cellCount + 1);
        continue;
      }
      const std::size_t end = text.find('\n');
      partial_ += text.substr(0, end);
      if (end == std::string_view::npos) return;
      EndLine();
      text.remove_prefix(end + 1);
    }
  }

  void EndLine() {
    Record record{.line = ++line_};
    const std::string whole = std::move(partial_);
    partial_.clear();
    const std::string_view text = Trim(whole);
    if (text.empty() || text[0] == '#') return;
    try {
      record.position.givens = Grid::FromLine(text.substr(0, text.find_first_of(" ,")));
      if (text.size() == 2 * cellCount + 1 && text[cellCount] == ',') {
        record.position.solution = Grid::FromLine(text.substr(cellCount + 1));
      }
    } catch (const std::invalid_argument& error) {
      record.error = error.what();
    }
    sink_(record);
  }

 private:
  RecordSink sink_;
  Record plain_;
  std::string partial_;
  std::int64_t line_ = 0;
};

Reader::Reader(RecordSink sink) : stream_(std::make_unique<Stream>(std::move(sink))) {}

Reader::~Reader() = default;

bool Reader::Feed(std::string_view bytes) {
  stream_->Feed(bytes);
  return true;
}

void Reader::Pause() {}

void Reader::Finish() { stream_->EndLine(); }

std::vector<Record> ReadText(std::string_view text) {
  std::vector<Record> records;
  Reader reader([&](const Record& record) { records.push_back(record); });
  reader.Feed(text);
  reader.Finish();
  return records;
}

std::vector<Record> ReadFile(const std::string& path) {
  const auto failure = [&] {
    const int cause = errno;
    return std::system_error(cause, std::generic_category(), "cannot read " + Quoted(path));
  };
  const auto close = [](std::FILE* file) { std::fclose(file); };
  const std::unique_ptr<std::FILE, decltype(close)> file(std::fopen(path.c_str(), "rb"));
  if (!file) throw failure();

  std::vector<Record> records;
  Reader reader([&](const Record& record) { records.push_back(record); });
  std::string piece(1 << 16, '\0');
  for (bool wanted = true; wanted && !std::feof(file.get());) {
    const std::size_t size = std::fread(piece.data(), 1, piece.size(), file.get());
    if (std::ferror(file.get())) throw failure();
    wanted = reader.Feed({piece.data(), size});
  }
  reader.Finish();
  return records;
}

}  // namespace qd::sudoku
