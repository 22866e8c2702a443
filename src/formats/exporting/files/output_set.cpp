#include "formats/exporting/files/output_set.h"

#include <boost/crc.hpp>

#include "base/error.h"

namespace ropewalk {
namespace {

/// Its size and CRC-32, or nothing if it cannot be read.
std::string checksumOf(const Path& path) try {
    InputFile file(path);
    boost::crc_32_type crc;
    std::string chunk(1U << 16U, '\0');
    while (const std::size_t count = file.read(chunk)) crc.process_bytes(chunk.data(), count);
    return fmt::format("{} {:08x}", file.size(), crc.checksum());
} catch (const Error&) {
    return {};
}

}  // namespace

std::string OutputSet::File::oldChecksum() const {
    return checksumOf(path);
}

std::string OutputSet::File::newChecksum() const {
    return checksumOf(pending.temporary());
}

bool OutputSet::File::replacesForeignFile() const try {
    return !isTarget() && !stampOf(path).empty() && oldChecksum() != newChecksum() && !isOurs(path);
} catch (const Error&) {
    return true;
}

OutputSet::OutputSet(Path target, InputFiles inputs)
    : target_(std::move(target)), inputs_(std::move(inputs)) {
    inputs_.forbidWriting(target_);
}

TextSink OutputSet::open(const Path& path, OwnFileTest isOurs) {
    inputs_.forbidWriting(path);
    return [&file = files_.emplace_back(path, std::move(isOurs))](std::string_view bytes) {
        file.pending.write(bytes);
    };
}

void OutputSet::flush() {
    for (File& file : files_) file.pending.flush();
}

void OutputSet::commit(const std::vector<Path>& kept) {
    flush();
    for (File& file : files_) {
        if (std::ranges::count(kept, file.path) == 0) file.pending.commit();
    }
}

}  // namespace ropewalk
