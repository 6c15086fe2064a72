// The one file that links ICU, which tells the encodings apart and converts them.
#include <unicode/ucnv.h>
#include <unicode/ucsdet.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <stdexcept>

#include "common/encoding.h"

namespace qd {
namespace {

constexpr std::string_view byteOrderMark = "\ufeff";
/// ICU is shown at most this many bytes, which is less than a puzzle, so no answer waits for it.
constexpr std::size_t sampleBytes = 64;

void RequireSuccess(UErrorCode status) {
  if (U_FAILURE(status)) throw std::runtime_error(u_errorName(status));
}

bool IsAscii(std::string_view bytes) {
  // All input passes through here, and a loop of a fixed length is compiled to vectors.
  std::array<unsigned char, 64> columns{};
  for (; bytes.size() >= columns.size(); bytes.remove_prefix(columns.size())) {
#pragma GCC unroll 4
    for (std::size_t at = 0; at < columns.size(); ++at) columns[at] |= bytes[at];
  }
  unsigned char bits = 0;
  for (const char byte : columns) bits |= byte;
  for (const char byte : bytes) bits |= byte;
  return bits < 0x80;
}

std::size_t AsciiPrefixSize(std::string_view bytes) {
  return std::ranges::find_if(bytes, [](unsigned char byte) { return byte >= 0x80; }) -
         bytes.begin();
}

/// The bytes to judge by: to the end of a line, so that a pipe is answered. Empty if more must
/// come. A break with a zero before it may be half a character.
std::string_view SampleOf(std::string_view bytes, bool last) {
  for (std::size_t at = 1; at < std::min(bytes.size(), sampleBytes); ++at) {
    const bool endsLine = bytes[at] == '\n' || bytes[at] == '\r';
    if (endsLine && bytes[at - 1] != '\0') return bytes.substr(0, at + 1);
  }
  return bytes.size() >= sampleBytes || last ? bytes.substr(0, sampleBytes) : std::string_view();
}

/// The encoding, of those whose names start with `family`, that ICU finds likeliest. Its guesses
/// among the old code pages go by the words of a language, which a puzzle lacks, so text that is
/// not Unicode is Windows-1252.
std::string EncodingOf(std::string_view sample, std::string_view family) {
  constexpr std::int32_t leastEvidence = 25;  // ICU gives less to whatever it cannot rule out.
  UErrorCode status = U_ZERO_ERROR;
  const icu::LocalUCharsetDetectorPointer detector(ucsdet_open(&status));
  ucsdet_setText(detector.getAlias(), sample.data(), static_cast<std::int32_t>(sample.size()),
                 &status);
  std::int32_t count = 0;
  const UCharsetMatch** matches = ucsdet_detectAll(detector.getAlias(), &count, &status);
  for (const UCharsetMatch* match : std::span(matches, count)) {
    const std::string_view name = ucsdet_getName(match, &status);
    if (name.starts_with(family) && ucsdet_getConfidence(match, &status) >= leastEvidence) {
      return std::string(name);
    }
  }
  return "windows-1252";
}

}  // namespace

class TextDecoder::Converter {
 public:
  explicit Converter(const std::string& encoding) {
    UErrorCode status = U_ZERO_ERROR;
    from_.adoptInstead(ucnv_open(encoding.c_str(), &status));
    to_.adoptInstead(ucnv_open("UTF-8", &status));
    RequireSuccess(status);
  }

  /// Whether ASCII that came next would stay as it is.
  bool KeepsAscii() const {
    UErrorCode status = U_ZERO_ERROR;
    return ucnv_getMinCharSize(from_.getAlias()) == 1 &&
           ucnv_toUCountPending(from_.getAlias(), &status) == 0;
  }

  void Append(std::string_view bytes, bool last, std::string& text) {
    // A byte gives three at most, and a few may be left over from the last call.
    std::string converted(3 * (bytes.size() + 8), '\0');
    char* end = converted.data();
    const char* source = bytes.empty() ? "" : bytes.data();
    std::array<UChar, 1024> pivot;
    UChar* pivotSource = pivot.data();
    UChar* pivotTarget = pivot.data();
    UErrorCode status = U_ZERO_ERROR;
    ucnv_convertEx(to_.getAlias(), from_.getAlias(), &end, end + converted.size(), &source,
                   source + bytes.size(), pivot.data(), &pivotSource, &pivotTarget,
                   pivot.data() + pivot.size(), /*reset=*/false, /*flush=*/last, &status);
    RequireSuccess(status);
    // Files that were joined have a mark each.
    for (std::string_view rest(converted.data(), end); !rest.empty();) {
      const std::string_view part = rest.substr(0, rest.find(byteOrderMark));
      text += part;
      rest.remove_prefix(std::min(rest.size(), part.size() + byteOrderMark.size()));
    }
  }

 private:
  icu::LocalUConverterPointer from_;
  icu::LocalUConverterPointer to_;
};

TextDecoder::TextDecoder() = default;

TextDecoder::~TextDecoder() = default;

std::string_view TextDecoder::Decode(std::string_view bytes) {
  const bool keepsAscii = converter_ ? converter_->KeepsAscii() : !atStart_ && held_.empty();
  return keepsAscii && IsAscii(bytes) ? bytes : Take(bytes, false);
}

std::string_view TextDecoder::Finish() { return Take({}, true); }

std::string_view TextDecoder::Take(std::string_view bytes, bool last) {
  text_.clear();
  if (converter_) {
    converter_->Append(bytes, last, text_);
    return text_;
  }
  held_ += bytes;
  if (atStart_ && held_.size() < 2 && !last) return {};
  const auto plain = [](unsigned char byte) { return byte > 0 && byte < 0x80; };
  if (std::ranges::all_of(held_.substr(0, 2), plain)) atStart_ = false;
  if (!atStart_) {
    text_.assign(held_, 0, AsciiPrefixSize(held_));
    held_.erase(0, text_.size());
  }
  if (const std::string_view sample = SampleOf(held_, last); !sample.empty()) {
    // What has begun as ASCII cannot go on in wider units.
    converter_ = std::make_unique<Converter>(EncodingOf(sample, atStart_ ? "UTF-" : "UTF-8"));
    converter_->Append(held_, last, text_);
    held_ = {};
  }
  return text_;
}

}  // namespace qd
