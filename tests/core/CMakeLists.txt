find_package(GTest QUIET)
if(NOT GTest_FOUND)
  message(FATAL_ERROR "Google Test is missing: install it from https://github.com/google/googletest, "
                      "or install micromamba and Goldpan will fetch it.")
endif()

file(GLOB test_sources CONFIGURE_DEPENDS *_test.cpp)
add_executable(core_tests ${test_sources} support/tables.cpp support/networks.cpp)
target_link_libraries(core_tests PRIVATE goldpan_core GTest::gtest_main)
target_precompile_headers(core_tests PRIVATE <gtest/gtest.h> ${PROJECT_SOURCE_DIR}/core/base/standard.h)

add_executable(native_results support/native_results.cpp support/tables.cpp)
target_link_libraries(native_results PRIVATE goldpan_core)

set_target_properties(core_tests native_results PROPERTIES
  RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
add_test(NAME core_tests COMMAND core_tests)
