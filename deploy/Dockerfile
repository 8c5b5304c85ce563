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
 && make -j"$(nproc)" mazed

FROM $BASE
RUN apt-get update \
 && apt-get install -y --no-install-recommends libmicrohttpd12 libcjson1 libzip4 libunistring2 \
        libpng16-16 libjpeg62-turbo \
 && apt-get clean && rm -rf /var/lib/apt/lists/*
COPY --from=build /build/mazed /usr/local/bin/mazed
ENV MAZED_HOST=0.0.0.0
USER 65532:65532
EXPOSE 8080
HEALTHCHECK --interval=10s --timeout=5s CMD ["mazed", "health"]
ENTRYPOINT ["mazed"]
