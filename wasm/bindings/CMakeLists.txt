file(GLOB binding_sources CONFIGURE_DEPENDS *.cpp)
add_executable(goldpan ${binding_sources})
target_link_libraries(goldpan PRIVATE goldpan_core embind)
# They have no hot loops.
target_compile_options(goldpan PRIVATE -Os)
set_target_properties(goldpan PROPERTIES
  SUFFIX .cjs
  RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_link_options(goldpan PRIVATE
  -msimd128 -fwasm-exceptions -Wno-version-check
  -sMODULARIZE -sFILESYSTEM=0
  # The library hands over a compiled module, so the glue needs no loading code for Node.
  -sENVIRONMENT=web,worker -sINCOMING_MODULE_JS_API=instantiateWasm
  # No eval, so that it runs under a content security policy.
  -sDYNAMIC_EXECUTION=0
  # Parameters and events are then built at link time, which is smaller and starts sooner.
  -sEVAL_CTORS
  -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=4GB
  # Eigen may put 128 kB on the stack.
  -sSTACK_SIZE=1MB)
