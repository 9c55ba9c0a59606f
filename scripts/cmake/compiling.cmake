# How every file is compiled, here and in a handout.
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
# So that a library need not wait for those that it links to.
set(CMAKE_OPTIMIZE_DEPENDENCIES ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
# The generator expression keeps Visual Studio from adding a folder for each configuration.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY $<1:${PROJECT_BINARY_DIR}/bin>)

add_compile_definitions(RASTERLAB_VERSION="${PROJECT_VERSION}")
if(MSVC)
    add_compile_options(/utf-8 /W3)
    add_compile_definitions(_USE_MATH_DEFINES _CRT_SECURE_NO_WARNINGS NOMINMAX)
else()
    add_compile_options(-Wall -Wextra)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION MATCHES "^12")
    # GCC 12 reports this inside its own std::string (GCC bug 105329).
    add_compile_options(-Wno-restrict)
endif()
# A tenth to a quarter of GCC's time otherwise goes on collecting garbage, to save 200 MB.
add_compile_options($<$<CXX_COMPILER_ID:GNU>:--param=ggc-min-heapsize=$<IF:$<BOOL:${RASTERLAB_HANDOUT}>,2000000,700000>>)

if(RASTERLAB_HANDOUT)
    set_property(GLOBAL PROPERTY TARGET_MESSAGES OFF)
    set_property(GLOBAL PROPERTY RULE_MESSAGES OFF)
    # In every file, since they share Eigen's types. The last two leave it less to instantiate.
    add_compile_definitions(EIGEN_INITIALIZE_MATRICES_BY_ZERO EIGEN_DONT_VECTORIZE EIGEN_UNROLLING_LIMIT=0)
    # Make then looks at the handout's own headers only, and not at a thousand of the system's.
    add_compile_options($<$<CXX_COMPILER_ID:GNU>:-MMD>)
    # Every edit links two programs, which gold does in half the time.
    if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
        include(CheckLinkerFlag)
        check_linker_flag(CXX -fuse-ld=gold HAS_GOLD)
        add_link_options($<$<BOOL:${HAS_GOLD}>:-fuse-ld=gold> LINKER:--build-id=none)
        add_compile_options(-pipe)
    endif()
endif()
