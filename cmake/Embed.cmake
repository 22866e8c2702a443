# Writes OUTPUT, a C++ file whose FUNCTION returns the names and bytes of FILES.
set(rows "")
foreach(path IN LISTS FILES)
    get_filename_component(name "${path}" NAME)
    file(SIZE "${path}" size)
    file(READ "${path}" hex HEX)
    string(REGEX REPLACE "(..)" "\\\\x\\1" escaped "${hex}")
    string(APPEND rows "        {\"${name}\", {\"${escaped}\", ${size}}},\n")
endforeach()
file(WRITE "${OUTPUT}" "#include \"base/embedded.h\"
namespace ropewalk {
EmbeddedFiles ${FUNCTION}() {
    static constexpr EmbeddedFile files[] = {
${rows}    };
    return files;
}
}
")
