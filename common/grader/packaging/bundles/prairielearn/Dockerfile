FROM ubuntu:24.04
ADD tests/grader.tar /opt/
RUN mv /opt/grader /opt/rasterlab && bash /opt/rasterlab/install.sh
