/* `carom sweep SCENE --variants N`: the answer key of a problem. */
#ifndef CAROM_SWEEP_VARIANTS_H
#define CAROM_SWEEP_VARIANTS_H

#include "options.h"

#include <stdio.h>

bool sweep_variants(const carom_scene *scene, const arguments *given, FILE *out, FILE *err,
                    carom_error *error);

#endif
