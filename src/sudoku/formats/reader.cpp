#include "sudoku/formats/reader.h"

#include <cerrno>
#include <cstdio>
#include <system_error>
#include <utility>

#include "common/encoding.h"
#include "common/links.h"
#include "common/text.h"
#include "sudoku/formats/cells.h"
#include "sudoku/formats/detector.h"
#include "sudoku/formats/documents/document.h"
#include "sudoku/formats/foreign_file.h"
#include "sudoku/formats/format_error.h"
#include "sudoku/formats/limits.h"
#include "sudoku/formats/page_link.h"
#include "sudoku/variant_formats/line_formats.h"

namespace qd::sudoku {
namespace {

using namespace formats;

/// The offset of the first CR or LF, or the text's size.
std::size_t LineEnd(std::string_view text) {
  // Looking a little way at a time keeps a file with only CR from being searched to its end.
  constexpr std::size_t step = 256;
  for (std::size_t start = 0; start < text.size(); start += step) {
    const std::string_view part = text.substr(start, step);
    const std::size_t feed = part.find('\n');
    const std::size_t end = std::min(feed, part.substr(0, feed).find('\r'));
    if (end != std::string_view::npos) return start + end;
  }
  return text.size();
}

}  // namespace

/// Cuts the bytes into lines, and sends each to the open document or to the detector.
class Reader::Stream {
 public:
  explicit Stream(RecordSink sink) : sink_(std::move(sink)), detector_(std::ref(sink_)) {}

  bool Feed(std::string_view bytes) {
    // In pieces, so that a whole file in UTF-16 is not copied at once.
    for (; !bytes.empty() && !ended_; bytes.remove_prefix(std::min(bytes.size(), pieceBytes))) {
      OrRefuse([&] { TakeBytes(bytes.substr(0, pieceBytes)); });
    }
    return !ended_;
  }

  void Pause() { detector_.Pause(); }

  void Finish() {
    if (ended_) return;
    OrRefuse([&] {
      if (signature_.size() < signatureBytes) TakeText(decoder_.Decode(signature_));
      TakeText(decoder_.Finish());
      if (!partial_.empty()) TakePiece({}, true);
      if (document_) EndDocument(false);
      detector_.Finish();
    });
    ended_ = true;
  }

 private:
  static constexpr std::size_t pieceBytes = std::size_t{1} << 20;

  /// Does the work, and refuses the rest of the input if that throws FormatError.
  template <typename Work>
  void OrRefuse(Work work) {
    try {
      work();
    } catch (const FormatError& error) {
      ended_ = true;
      document_.reset();
      detector_.Pass({.line = line_, .error = error.what()});
    }
  }

  void TakeBytes(std::string_view bytes) {
    if (signature_.size() < signatureBytes) {
      const std::size_t missing = std::min(bytes.size(), signatureBytes - signature_.size());
      signature_ += bytes.substr(0, missing);
      bytes.remove_prefix(missing);
      if (signature_.size() < signatureBytes) return;
      RefuseForeignFile(signature_);
      TakeText(decoder_.Decode(signature_));
    }
    TakeText(decoder_.Decode(bytes));
  }

  void TakeText(std::string_view text) {
    while (!text.empty()) {
      if (std::exchange(afterReturn_, false) && text[0] == '\n') text.remove_prefix(1);
      if (partial_.empty() && !overlong_ && detector_.Idle()) text = TakePlainLines(text);
      const std::size_t end = LineEnd(text);
      TakePiece(text.substr(0, end), end < text.size());
      if (end == text.size()) return;
      afterReturn_ = text[end] == '\r';
      text.remove_prefix(end + 1);
    }
  }

  /// The fast path, for lines of just 81 digits and dots. Returns what follows them.
  std::string_view TakePlainLines(std::string_view text) {
    while (text.size() > cellCount + 1) {
      const std::size_t end = text[cellCount] == '\r' ? cellCount + 1 : cellCount;
      if (text[end] != '\n' || !ReadPlainCells(text.data(), plain_.position.givens)) break;
      plain_.line = line_++;
      sink_(plain_);
      text.remove_prefix(end + 1);
    }
    return text;
  }

  /// Takes a line, or as much of it as has come.
  void TakePiece(std::string_view piece, bool endsLine) {
    if (document_ && document_->IsCutOffBy(piece)) EndDocument(true);
    if (document_) {
      document_->Add(piece);
    } else if (!overlong_) {
      if (!endsLine || !partial_.empty()) piece = partial_ += piece;
      if (!endsLine && piece.size() <= maxLineBytes) return;
      TakeLine(piece);
      partial_.clear();
    }
    if (!endsLine) return;
    if (document_ && document_->EndLine(amongJsonLines_)) EndDocument(document_->IsJsonFrom(line_));
    overlong_ = false;
    ++line_;
  }

  /// Takes a whole line, or the start of one that is past the limit.
  void TakeLine(std::string_view text) {
    std::string linked;
    if (text.size() <= maxLineBytes && (line_ == 1 || !text.starts_with('#'))) {
      if (const auto escaped = FragmentValue(Trim(text), pageKey)) {
        text = linked = variants::WithoutPercentEscapes(*escaped);
        if (const auto fault = WhyCutShort(text))
          return detector_.Pass({.line = line_, .error = *fault});
      }
    }
    const std::string_view start = text.substr(0, maxLineBytes);
    if (amongJsonLines_ || !detector_.AmongLines()) document_ = Document::OpenedBy(start, line_);
    if (document_) {
      document_->Add(text);
    } else if (text.size() <= maxLineBytes) {
      detector_.Take(text, line_);
    } else if (IsOneOf('\0', start)) {
      throw FormatError(Tr("this is binary data, not text"));
    } else {
      overlong_ = true;
      detector_.Pass({.line = line_,
                      .error = Tr("the line is longer than the limit of {limit} KiB",
                                  Arg("limit", maxLineBytes >> 10))});
    }
  }

  void EndDocument(bool jsonLine) {
    document_->Read([&](const Record& record) { detector_.Pass(record); });
    amongJsonLines_ = jsonLine;
    detector_.SetAmongLines(jsonLine);
    document_.reset();
  }

  RecordSink sink_;
  /// The first bytes, until there are enough to know a foreign file by.
  std::string signature_;
  TextDecoder decoder_;
  Detector detector_;
  std::optional<Document> document_;
  /// The start of a line whose end has not come.
  std::string partial_;
  Record plain_;
  std::int64_t line_ = 1;
  bool amongJsonLines_ = false;
  bool afterReturn_ = false;
  bool overlong_ = false;
  bool ended_ = false;
};

Reader::Reader(RecordSink sink) : stream_(std::make_unique<Stream>(std::move(sink))) {}

Reader::~Reader() = default;

bool Reader::Feed(std::string_view bytes) { return stream_->Feed(bytes); }

void Reader::Pause() { stream_->Pause(); }

void Reader::Finish() { stream_->Finish(); }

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
    return std::system_error(cause, std::generic_category(),
                             Tr("cannot read {file}", Arg("file", Quoted(path))));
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
