AC_PREREQ([2.69])
AC_INIT([mazed], [1.0.0])
AC_CONFIG_SRCDIR([src/main.c])
AC_CONFIG_AUX_DIR([build-aux])
AM_INIT_AUTOMAKE([foreign subdir-objects tar-ustar -Wall -Werror])
AM_SILENT_RULES([yes])
AC_REQUIRE_AUX_FILE([tap-driver.sh])

AC_PROG_CC
AM_PROG_AR
AC_PROG_RANLIB
AC_PROG_AWK

AC_C_BIGENDIAN([AC_MSG_ERROR([mazed loads rows of bits as little-endian words])], [:], [:], [:])
AC_CHECK_HEADER([sys/epoll.h], [], [AC_MSG_ERROR([mazed needs Linux; elsewhere, use the image])])

PKG_CHECK_MODULES([DEPS], [libmicrohttpd >= 0.9.73 libcjson >= 1.7.13 libzip >= 1.6 libpng >= 1.6
  libjpeg])
AC_SEARCH_LIBS([u8_mbtoucr], [unistring], [], [AC_MSG_ERROR([mazed needs libunistring])])

dnl The program builds without these; `make check` then says what is missing.
PKG_CHECK_MODULES([TEST_DEPS], [cmocka libcurl >= 7.66], [have_test_deps=yes], [have_test_deps=no])
AM_CONDITIONAL([HAVE_TEST_DEPS], [test "$have_test_deps" = yes])
PKG_CHECK_MODULES([TCOD], [libtcod], [TCOD_CFLAGS="$TCOD_CFLAGS -DHAVE_TCOD"], [:])

AC_CONFIG_FILES([Makefile])
AC_OUTPUT
