// ICU is too large to fetch, and a browser has decoders of its own: the page's script turns a file
// into text before it hands it over. So here every stream is UTF-8 already.

#include "common/encoding.h"

namespace qd {

class TextDecoder::Converter {};

TextDecoder::TextDecoder() = default;
TextDecoder::~TextDecoder() = default;

std::string_view TextDecoder::Decode(std::string_view bytes) { return bytes; }
std::string_view TextDecoder::Finish() { return {}; }

}  // namespace qd
