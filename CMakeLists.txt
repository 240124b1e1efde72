# The C library as the target isobloom::isobloom, for add_subdirectory and FetchContent.
# The Makefile builds everything else, and installs the files that find_package reads.
cmake_minimum_required(VERSION 3.14...3.25)
project(isobloom LANGUAGES C)

if(MSVC)
  message(FATAL_ERROR "isobloom needs GCC or Clang, and does not build with MSVC or clang-cl")
endif()
option(ISOBLOOM_NO_POSIX "Leave out paths, threads and temporary files" OFF)

# The sources are all C files in the folders that the Makefile lists.
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS tools/native.mk)
file(STRINGS tools/native.mk lines REGEX "^(CORE|HOST)_FOLDERS := ")
string(REGEX MATCHALL "[a-z][a-z0-9_]*" folders "${lines}")
list(TRANSFORM folders REPLACE ".+" "c/\\0/*.c" OUTPUT_VARIABLE patterns)
file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${patterns})

# xxHash is compiled in, so only its header is needed, and the build machine's serves any target.
function(isobloom_find_xxhash)
  find_path(ISOBLOOM_XXHASH_DIR xxhash.h DOC "The folder of xxhash.h, version 0.8 or later"
    PATHS "${PROJECT_SOURCE_DIR}/.tools/include" "${PROJECT_BINARY_DIR}/.tools/include"
    CMAKE_FIND_ROOT_PATH_BOTH)
endfunction()
isobloom_find_xxhash()
if(NOT ISOBLOOM_XXHASH_DIR AND CMAKE_HOST_UNIX)
  # Only into the build folder: configuring a project must not change the system.
  execute_process(COMMAND env NO_APT=1 sh "${PROJECT_SOURCE_DIR}/tools/provide" include/xxhash.h
    WORKING_DIRECTORY "${PROJECT_BINARY_DIR}")
  isobloom_find_xxhash()
endif()
if(NOT ISOBLOOM_XXHASH_DIR)
  message(FATAL_ERROR
    "isobloom needs xxhash.h. Install xxHash, or set ISOBLOOM_XXHASH_DIR to the header's folder")
endif()
# A copy, so that the header's neighbours, such as another C library's, stay off the include path.
configure_file("${ISOBLOOM_XXHASH_DIR}/xxhash.h" xxhash/xxhash.h COPYONLY)

add_library(isobloom STATIC ${sources})
add_library(isobloom::isobloom ALIAS isobloom)
set_target_properties(isobloom PROPERTIES
  C_STANDARD 11 C_EXTENSIONS OFF C_VISIBILITY_PRESET hidden POSITION_INDEPENDENT_CODE ON)
# BEFORE, so that a header of the parent project cannot hide one of ours.
target_include_directories(isobloom BEFORE PUBLIC c/include PRIVATE c)
target_include_directories(isobloom SYSTEM PRIVATE "${PROJECT_BINARY_DIR}/xxhash")
target_compile_definitions(isobloom PRIVATE _DEFAULT_SOURCE _FILE_OFFSET_BITS=64)
# Whatever the parent's flags, the sizing formulas must round as they do everywhere else.
target_compile_options(isobloom PRIVATE -fno-fast-math -ffp-contract=off)
target_link_libraries(isobloom PRIVATE m)

if(ISOBLOOM_NO_POSIX OR WIN32)
  target_compile_definitions(isobloom PUBLIC ISOBLOOM_NO_POSIX)
else()
  target_link_libraries(isobloom PRIVATE -pthread)
endif()
