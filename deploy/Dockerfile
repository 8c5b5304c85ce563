# From the top of the checkout: docker build -f deploy/Dockerfile -t mazed .
ARG BASE=debian:bookworm-slim

FROM $BASE AS build
RUN apt-get update \
 && apt-get install -y --no-install-recommends gcc libc6-dev make autoconf automake pkg-config \
        libmicrohttpd-dev libcjson-dev libzip-dev libunistring-dev libpng-dev libjpeg-dev
WORKDIR /build
COPY . .
RUN autoreconf --install \
 && ./configure CPPFLAGS=-D_FORTIFY_SOURCE=2 LDFLAGS='-s -Wl,-z,relro,-z,now' \
 && make -j"$(nproc)" mazed \
 && deploy/gather-root mazed /image

FROM scratch
LABEL org.opencontainers.image.title="mazed" \
      org.opencontainers.image.description="An HTTP service that solves mazes" \
      org.opencontainers.image.version="1.0.0" \
      org.opencontainers.image.authors="the mazed authors" \
      org.opencontainers.image.licenses="MIT"
COPY --from=build /image /
ENV PATH=/usr/local/bin MAZED_HOST=0.0.0.0
USER 65532:65532
EXPOSE 8080
HEALTHCHECK --interval=10s --timeout=5s CMD ["mazed", "health"]
ENTRYPOINT ["mazed"]
