#include "assets/maps/tile_data.h"

#include <bit>
#include <charconv>

#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>
#include <boost/archive/iterators/binary_from_base64.hpp>
#include <boost/archive/iterators/transform_width.hpp>

#include "base/error.h"
#include "base/text.h"

namespace ropewalk {
namespace {

static_assert(std::endian::native == std::endian::little,
              "tile ids are unpacked straight into their numbers");

/// It stops one past `most`.
std::vector<std::uint32_t> idsInCsv(std::string_view text, std::size_t most, const std::string& location) {
    std::vector<std::uint32_t> ids;
    ids.reserve(std::min(most, text.size()));
    const char* const end = text.data() + text.size();
    for (const char* at = text.data(); at < end && ids.size() <= most;) {
        if (*at == ',' || static_cast<unsigned char>(*at) <= ' ') {
            ++at;
            continue;
        }
        const auto [next, failure] = std::from_chars(at, end, ids.emplace_back());
        if (failure != std::errc())
            throw Error("{}: a tile id must be a whole number from 0, not {}", location,
                        inQuotes({at, std::min(at + 12, end)}));
        at = next;
    }
    return ids;
}

std::string bytesInBase64(std::string_view text, const std::string& location) try {
    namespace iterators = boost::archive::iterators;
    using Decoder = iterators::transform_width<iterators::binary_from_base64<const char*>, 8, 6>;
    std::string digits(text);
    std::erase_if(digits, [](unsigned char digit) { return digit <= ' ' || digit == '='; });
    std::string bytes(digits.size() * 3 / 4, '\0');
    std::copy_n(Decoder(digits.data()), bytes.size(), bytes.begin());
    return bytes;
} catch (const boost::archive::iterators::dataflow_exception&) {
    throw Error("{}: the tiles are not valid base64", location);
}

// These two return how many bytes there are: one more than `out` holds if they do not fit, and nothing if
// the data is damaged.

std::optional<std::size_t> inflateInto(std::string& packed, std::span<std::byte> out) {
    z_stream stream{};
    stream.next_in = reinterpret_cast<Bytef*>(packed.data());
    stream.avail_in = static_cast<uInt>(packed.size());
    stream.next_out = reinterpret_cast<Bytef*>(out.data());
    stream.avail_out = static_cast<uInt>(out.size());
    // Adding 32 takes either header, zlib's or gzip's.
    if (inflateInit2(&stream, MAX_WBITS + 32) != Z_OK) throw std::bad_alloc();
    const int status = inflate(&stream, Z_FINISH);
    inflateEnd(&stream);
    if (status == Z_STREAM_END) return stream.total_out;
    return status == Z_BUF_ERROR && stream.avail_out == 0 && stream.avail_in > 0
               ? std::optional(out.size() + 1)
               : std::nullopt;
}

std::optional<std::size_t> unzstdInto(const std::string& packed, std::span<std::byte> out) {
    const std::size_t size = ZSTD_decompress(out.data(), out.size(), packed.data(), packed.size());
    if (ZSTD_isError(size) == 0) return size;
    return ZSTD_getErrorCode(size) == ZSTD_error_dstSize_tooSmall ? std::optional(out.size() + 1)
                                                                  : std::nullopt;
}

std::vector<std::uint32_t> idsInBase64(const StoredTiles& stored, std::size_t count,
                                       const std::string& location) {
    std::string bytes = bytesInBase64(stored.text, location);
    const std::string compression = lowerCase(trimmed(stored.compression));
    std::vector<std::uint32_t> ids(count);
    const std::span<std::byte> out = std::as_writable_bytes(std::span(ids));
    std::optional<std::size_t> size = bytes.size();
    if (compression == "zlib" || compression == "gzip") {
        size = inflateInto(bytes, out);
    } else if (compression == "zstd") {
        size = unzstdInto(bytes, out);
    } else if (compression.empty()) {
        std::ranges::copy(std::as_bytes(std::span(bytes)).first(std::min(bytes.size(), out.size())),
                          out.begin());
    } else {
        throw Error("{}: the compression must be zlib, gzip or zstd, not {}", location,
                    inQuotes(compression));
    }
    if (!size) throw Error("{}: the compressed tiles are damaged or cut short", location);
    if (*size > out.size())
        throw Error("{}: its data swells past its stated size of {}", location, counted(count, "tile"));
    ids.resize(*size / sizeof ids[0]);
    return ids;
}

}  // namespace

std::vector<std::uint32_t> decodeTiles(StoredTiles stored, std::size_t count, const std::string& location) {
    const std::string encoding = lowerCase(trimmed(stored.encoding));
    std::vector<std::uint32_t> ids = std::move(stored.listed);
    if (encoding == "csv") {
        ids = idsInCsv(stored.text, count, location);
    } else if (encoding == "base64") {
        ids = idsInBase64(stored, count, location);
    } else if (!encoding.empty() || !stored.text.empty()) {
        throw Error("{}: the encoding must be csv or base64, not {}", location, inQuotes(encoding));
    }
    if (ids.size() > count)
        throw Error("{}: has more tiles than its stated size of {}", location, grouped(count));
    if (ids.size() < count)
        throw Error("{}: has {}, but its stated size is {}", location, counted(ids.size(), "tile"),
                    grouped(count));
    return ids;
}

}  // namespace ropewalk
