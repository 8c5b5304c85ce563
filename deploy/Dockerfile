# From the top of the checkout: docker build -f deploy/Dockerfile -t mazed .
ARG BASE=debian:trixie-slim

FROM $BASE AS build
RUN sed -i 's/^Types: deb$/& deb-src/' /etc/apt/sources.list.d/debian.sources \
 && apt-get update \
 && apt-get install -y --no-install-recommends gcc libc6-dev make autoconf automake pkg-config \
        libmicrohttpd-dev libcjson-dev libzip-dev libunistring-dev libpng-dev libjpeg-dev \
        libgif-dev libwebp-dev libexif-dev cmake dpkg-dev

# Debian's libzip loads 8 MB of ciphers and compressors that mazed never calls. This is the same
# source without them, in its place.
WORKDIR /libzip
RUN apt-get source libzip \
 && cmake -S libzip-*/ -B build -DCMAKE_BUILD_TYPE=Release -DCMAKE_INSTALL_PREFIX=/usr \
        -DENABLE_OPENSSL=OFF -DENABLE_GNUTLS=OFF -DENABLE_BZIP2=OFF -DENABLE_LZMA=OFF \
        -DENABLE_ZSTD=OFF -DBUILD_TOOLS=OFF -DBUILD_REGRESS=OFF -DBUILD_OSSFUZZ=OFF \
        -DBUILD_EXAMPLES=OFF -DBUILD_DOC=OFF \
        -DCMAKE_C_FLAGS="$(dpkg-buildflags --get CPPFLAGS) $(dpkg-buildflags --get CFLAGS)" \
 && make -C build -j"$(nproc)" install/strip

WORKDIR /build
COPY . .
RUN autoreconf --install \
 && ./configure CPPFLAGS=-D_FORTIFY_SOURCE=2 LDFLAGS='-s -Wl,-z,relro,-z,now' \
 && make -j"$(nproc)" mazed \
 && deploy/gather-root mazed /image

FROM scratch
ARG VERSION
# mazed is under the first of these licences, and its libraries are under the others.
LABEL org.opencontainers.image.title="mazed" \
      org.opencontainers.image.description="An HTTP service that solves mazes" \
      org.opencontainers.image.version="$VERSION" \
      org.opencontainers.image.authors="the mazed authors" \
      org.opencontainers.image.licenses="MIT AND LGPL-2.1-or-later AND (LGPL-3.0-or-later OR \
GPL-2.0-or-later) AND BSD-3-Clause AND IJG AND libpng-2.0 AND Zlib"
COPY --from=build /image /
ENV PATH=/usr/local/bin MAZED_HOST=0.0.0.0
USER 65532:65532
EXPOSE 8080
HEALTHCHECK --interval=10s --timeout=5s CMD ["mazed", "health"]
ENTRYPOINT ["mazed"]
