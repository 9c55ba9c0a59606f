name: rasterlab
channels:
  - conda-forge
  - nodefaults
dependencies:
  - cli11
  - cmake
  - cxx-compiler
  - eigen
  - fmt
  - fontconfig
  - freetype
  - gtest
  - libopencv
  - ninja
  - tinyobjloader
  - utfcpp
