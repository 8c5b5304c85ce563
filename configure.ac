AC_PREREQ([2.69])

dnl openapi.yaml must hold the version to stand alone, so that is the one place for it.
AC_INIT([mazed], m4_esyscmd_s([sed -n 's/^  version: //p' openapi.yaml]))
AC_CONFIG_SRCDIR([src/main.c])
AC_CONFIG_AUX_DIR([build-aux])
AM_INIT_AUTOMAKE([foreign subdir-objects tar-ustar -Wall -Werror])
AM_SILENT_RULES([yes])
AC_REQUIRE_AUX_FILE([tap-driver.sh])

AC_PROG_CC
AM_PROG_AR
AC_PROG_RANLIB
AC_PROG_AWK

AC_MSG_CHECKING([for C11 with atomics and vector types])
AC_COMPILE_IFELSE([AC_LANG_SOURCE([[
    #include <stdatomic.h>
    extern _Thread_local _Atomic long count;
    extern long words __attribute__((vector_size(32)));]])],
  [AC_MSG_RESULT([yes])], [AC_MSG_ERROR([mazed needs gcc or clang, with C11])])
AC_C_BIGENDIAN([AC_MSG_ERROR([mazed loads rows of bits as little-endian words])], [:], [:], [:])

AC_CHECK_HEADERS([sys/epoll.h sys/eventfd.h sys/signalfd.h], [],
  [AC_MSG_ERROR([mazed needs Linux; elsewhere, use the image])])
AC_CHECK_DECLS([accept4, getrandom, iconv_open, memmem, mempcpy, memrchr, sched_getaffinity], [],
  [AC_MSG_ERROR([mazed needs glibc 2.25, musl 1.1.20, or later])], [[
    #define _GNU_SOURCE
    #include <iconv.h>
    #include <sched.h>
    #include <string.h>
    #include <sys/random.h>
    #include <sys/socket.h>]])
AC_CHECK_MEMBER([struct tcp_info.tcpi_bytes_acked], [],
  [AC_MSG_ERROR([mazed needs the headers of Linux 4.1 or later])], [[
    #define _GNU_SOURCE
    #if __has_include(<linux/tcp.h>)
    #include <linux/tcp.h>
    #else
    #include <netinet/tcp.h>
    #endif]])

PKG_CHECK_MODULES([DEPS], [libmicrohttpd >= 0.9.73 libcjson >= 1.7.13 libzip >= 1.6 libpng >= 1.6
  libjpeg libwebpdemux >= 1.0 libwebp libexif >= 0.6.22])
LIBS="-lm $LIBS"
AC_CHECK_HEADER([gif_lib.h], [], [AC_MSG_ERROR([mazed needs the headers of giflib])])
AC_SEARCH_LIBS([DGifExtensionToGCB], [gif], [], [AC_MSG_ERROR([mazed needs giflib 5.1 or later])])
AC_CHECK_HEADER([unistr.h], [], [AC_MSG_ERROR([mazed needs the headers of libunistring])])
AC_SEARCH_LIBS([u8_mbtoucr], [unistring], [], [AC_MSG_ERROR([mazed needs libunistring])])

dnl The program builds without these; `make check` then says what is missing.
PKG_CHECK_MODULES([TEST_DEPS], [cmocka libcurl >= 7.66], [have_test_deps=yes], [have_test_deps=no])
AM_CONDITIONAL([HAVE_TEST_DEPS], [test "$have_test_deps" = yes])
PKG_CHECK_MODULES([TCOD], [libtcod], [TCOD_CFLAGS="$TCOD_CFLAGS -DHAVE_TCOD"], [:])

AC_CONFIG_FILES([Makefile])
AC_OUTPUT
