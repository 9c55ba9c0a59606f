add_library(window_toolkit INTERFACE)
target_link_libraries(window_toolkit INTERFACE opencv_imgproc opencv_imgcodecs opencv_highgui)
# Otherwise every relink checks all the libraries that OpenCV loads, which triples its time.
target_link_options(window_toolkit INTERFACE $<$<PLATFORM_ID:Linux>:LINKER:--allow-shlib-undefined>)
set(qt_folder "")
if(TARGET Qt${RASTERLAB_OPENCV_QT}::Gui AND RASTERLAB_OPENCV_QT)
    set(qt_folder qt)
    target_link_libraries(window_toolkit INTERFACE Qt${RASTERLAB_OPENCV_QT}::Gui)
    target_compile_definitions(window_toolkit INTERFACE RASTERLAB_HIGHGUI_USES_QT)
endif()

rasterlab_library(rasterlab_viewer WITH ${qt_folder} USES rasterlab_student opencv_core
    PRIVATE window_toolkit Freetype::Freetype Fontconfig::Fontconfig)
rasterlab_folders(meshes)
