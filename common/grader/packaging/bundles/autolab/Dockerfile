# Put this beside autograde.tar. BASE is the image that your Tango already uses, on Ubuntu 22.04
# or later, or Debian 12 or later.
ARG BASE=autograding_image
FROM ${BASE}
ADD autograde.tar /opt/
RUN mv /opt/grader /opt/rasterlab && bash /opt/rasterlab/install.sh
