add_library(caro_options INTERFACE)
target_include_directories(caro_options INTERFACE ${PROJECT_SOURCE_DIR})
target_compile_definitions(caro_options INTERFACE CARO_VERSION="${PROJECT_VERSION}")
if(MSVC)
    target_compile_options(caro_options INTERFACE /W4 /utf-8 /bigobj $<$<BOOL:${CARO_WERROR}>:/WX>)
else()
    target_compile_options(caro_options INTERFACE
        -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wno-missing-field-initializers
        $<$<BOOL:${CARO_WERROR}>:-Werror>)
    # g++ 12 reports overlapping copies inside std::string that cannot happen (GCC bug 105329).
    target_compile_options(caro_options INTERFACE $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>)
    # Clang 19 reports a deprecated call inside libstdc++ 12's own stable_sort.
    target_compile_options(caro_options INTERFACE $<$<CXX_COMPILER_ID:Clang>:-Wno-deprecated-declarations>)
endif()
if(WIN32)
    target_compile_definitions(caro_options INTERFACE NOMINMAX WIN32_LEAN_AND_MEAN _WIN32_WINNT=0x0A00)
    # The searches are written for the 8 MiB of stack that other systems give.
    target_link_options(caro_options INTERFACE $<IF:$<BOOL:${MSVC}>,/STACK:8388608,LINKER:--stack=8388608>)
endif()
if(MINGW)
    # On Windows g++ spills wide vectors to a stack that it has not aligned (GCC bug 54412).
    target_compile_options(caro_options INTERFACE -Wa,-muse-unaligned-vector-move)
endif()

# For code that spends no measurable time, so it is built quickly rather than tuned.
function(caro_build_quickly target)
    if(NOT MSVC)
        target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O1> $<$<CONFIG:Checked>:-O0>)
    endif()
endfunction()

# Most of a file's time, in the compiler and in clang-tidy, goes on its headers, so files share them. A debug build
# takes each alone, which shows a missing #include; so does Windows, whose headers' macros would reach the next file.
function(caro_build_in_batches target)
    if(NOT WIN32 AND NOT CMAKE_BUILD_TYPE STREQUAL Debug)
        set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 10)
    endif()
endfunction()

# ALONE is for files that cannot share a batch, as those that use namespace `classic`, whose names `puzzle` has too.
# caro_library(NAME [SOURCES files...] [ALONE files...] [PUBLIC targets...] [PRIVATE targets...] [PLUMBING])
function(caro_library name)
    cmake_parse_arguments(arg "PLUMBING" "" "SOURCES;ALONE;PUBLIC;PRIVATE" ${ARGN})
    add_library(${name} STATIC ${arg_SOURCES} ${arg_ALONE})
    set_property(SOURCE ${arg_ALONE} PROPERTY SKIP_UNITY_BUILD_INCLUSION ON)
    target_link_libraries(${name} PUBLIC caro_options ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
    caro_build_in_batches(${name})
    if(arg_PLUMBING)
        caro_build_quickly(${name})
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
        set_source_files_properties(${output} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
    endwhile()
endfunction()
