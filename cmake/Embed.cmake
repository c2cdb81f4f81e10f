# Writes the bytes of INPUT to OUTPUT as a C++ constant. Run by caro_embed.
file(READ ${INPUT} bytes HEX)
string(REGEX REPLACE "(..)" "0x\\1," bytes "${bytes}")
file(WRITE ${OUTPUT} "#include <string_view>
namespace caro::${NAMESPACE} {
alignas(64) static const unsigned char bytes[] = {${bytes}};
extern const std::string_view ${NAME}{reinterpret_cast<const char*>(bytes), sizeof bytes};
}
")
