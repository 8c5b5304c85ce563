/* The judges, in one table. A new one is one function and one row. */
#ifndef MAZED_JUDGE_EXPORT_EXPORTERS_H
#define MAZED_JUDGE_EXPORT_EXPORTERS_H

#include "judge/export/package.h"

/* X(word, how the stand-alone checker knows the judge) */
#define EXPORTER_TABLE(X)                                                                          \
    X(plain, "TESTLIB")                                                                            \
    X(icpc, "ICPC")                                                                                \
    X(dmoj, "TESTLIB")                                                                             \
    X(hydro, "TESTLIB")                                                                            \
    X(luogu, "LUOGU")                                                                              \
    X(hustoj, "HUSTOJ")                                                                            \
    X(qingdaou, "QINGDAOU")

#define AS_DECLARATION(word, ...) void export_##word(struct package *package);
EXPORTER_TABLE(AS_DECLARATION)
#undef AS_DECLARATION

/* For a setter's own problem: its validator, statements and options, side by side. */
void export_companions(struct package *package);

extern const struct exporter {
    void (*export)(struct package *package);
    const char *convention;
} exporters[];

/* Ends in NULL. */
extern const char *const exporter_words[];

#endif
