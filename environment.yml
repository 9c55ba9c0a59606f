name: rasterlab
channels:
  - conda-forge
  - nodefaults
dependencies:
  - cmake
  - cxx-compiler
  - eigen
  - fmt
  - fontconfig
  - freetype
  - libopencv
  - ninja
  - tinyobjloader
  - utfcpp
