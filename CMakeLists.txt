cmake_minimum_required(VERSION 3.20)
project(goldpan LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

# Eigen is only headers, so the host's copy serves the WebAssembly build too.
find_path(EIGEN_INCLUDE_DIR Eigen/Core
  PATHS /usr/include /usr/local/include /opt/homebrew/include
  PATH_SUFFIXES eigen3 NO_CMAKE_FIND_ROOT_PATH)
if(NOT EIGEN_INCLUDE_DIR)
  message(FATAL_ERROR "Eigen is missing: install it from https://eigen.tuxfamily.org, "
                      "or install micromamba and Goldpan will fetch it.")
endif()

# Fused multiply-adds would round differently from WebAssembly, which has none.
add_compile_options(-Wall -Wextra -Wshadow -Wno-missing-field-initializers -ffp-contract=off)
if(EMSCRIPTEN)
  # Eigen uses vectors only through SSE2's names, which Emscripten maps to WebAssembly's.
  add_compile_options(-msimd128 -msse2 -mnontrapping-fptoint -fwasm-exceptions)
else()
  # The native build exists to be tested.
  add_compile_options(-O1 -g1 -fsanitize=address,undefined -fno-sanitize-recover=all
                      -D_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=address,undefined)
endif()

# An object library keeps every file's events linked in, as they register themselves.
file(GLOB_RECURSE core_sources CONFIGURE_DEPENDS core/*.cpp)
add_library(goldpan_core OBJECT ${core_sources})
target_include_directories(goldpan_core PUBLIC ${PROJECT_SOURCE_DIR})
target_include_directories(goldpan_core SYSTEM PUBLIC ${EIGEN_INCLUDE_DIR})
target_precompile_headers(goldpan_core PRIVATE core/base/standard.h)

if(EMSCRIPTEN)
  add_subdirectory(wasm/bindings)
else()
  enable_testing()
  add_subdirectory(tests/core)
endif()
