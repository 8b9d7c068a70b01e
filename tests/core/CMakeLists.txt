find_package(GTest QUIET)
if(NOT GTest_FOUND)
  message(FATAL_ERROR "Google Test is missing: install it from https://github.com/google/googletest, "
                      "or install micromamba and Goldpan will fetch it.")
endif()

# Two types of one name link without a word and then corrupt memory. In one file, they are an error.
file(GLOB_RECURSE core_headers CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/core/*.h)
list(TRANSFORM core_headers REPLACE ".+" "#include \"\\0\"\n")
string(JOIN "" every_include ${core_headers})
file(GENERATE OUTPUT every_header.cpp CONTENT "${every_include}")
add_library(every_header OBJECT ${CMAKE_CURRENT_BINARY_DIR}/every_header.cpp)
target_link_libraries(every_header PRIVATE goldpan_core)

file(GLOB test_sources CONFIGURE_DEPENDS *_test.cpp)
add_executable(core_tests ${test_sources} support/tables.cpp support/networks.cpp)
target_link_libraries(core_tests PRIVATE goldpan_core GTest::gtest_main)
target_precompile_headers(core_tests PRIVATE <gtest/gtest.h> ${PROJECT_SOURCE_DIR}/core/base/standard.h)

add_executable(native_results support/native_results.cpp support/tables.cpp)
target_link_libraries(native_results PRIVATE goldpan_core)

set_target_properties(core_tests native_results PROPERTIES
  RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
add_test(NAME core_tests COMMAND core_tests)
