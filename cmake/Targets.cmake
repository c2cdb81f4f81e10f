add_library(caro_options INTERFACE)
target_include_directories(caro_options INTERFACE ${PROJECT_SOURCE_DIR})
target_compile_definitions(caro_options INTERFACE CARO_VERSION="${PROJECT_VERSION}")
if(MSVC)
    target_compile_options(caro_options INTERFACE /W4 /utf-8 $<$<BOOL:${CARO_WERROR}>:/WX>)
else()
    target_compile_options(caro_options INTERFACE
        -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wno-missing-field-initializers
        $<$<BOOL:${CARO_WERROR}>:-Werror>)
    # g++ 12 reports overlapping copies inside std::string that cannot happen (GCC bug 105329).
    target_compile_options(caro_options INTERFACE $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>)
endif()

# caro_library(NAME SOURCES files... [PUBLIC targets...] [PRIVATE targets...] [PLUMBING])
# PLUMBING marks code that spends no measurable time, so it is built quickly rather than tuned.
function(caro_library name)
    cmake_parse_arguments(arg "PLUMBING" "" "SOURCES;PUBLIC;PRIVATE" ${ARGN})
    add_library(${name} STATIC ${arg_SOURCES})
    target_link_libraries(${name} PUBLIC caro_options ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
    if(arg_PLUMBING AND NOT MSVC)
        target_compile_options(${name} PRIVATE $<$<CONFIG:Release>:-O1>)
    endif()
endfunction()

# caro_embed(TARGET NAMESPACE name file [name file]...) compiles each file into TARGET as
# `extern const std::string_view caro::NAMESPACE::name`.
function(caro_embed target namespace)
    while(ARGN)
        list(POP_FRONT ARGN name file)
        set(output ${CMAKE_CURRENT_BINARY_DIR}/embedded/${name}.cpp)
        add_custom_command(OUTPUT ${output}
            COMMAND ${CMAKE_COMMAND} -DNAMESPACE=${namespace} -DNAME=${name} -DINPUT=${file} -DOUTPUT=${output}
                    -P ${PROJECT_SOURCE_DIR}/cmake/Embed.cmake
            DEPENDS ${file} ${PROJECT_SOURCE_DIR}/cmake/Embed.cmake
            VERBATIM)
        target_sources(${target} PRIVATE ${output})
    endwhile()
endfunction()
