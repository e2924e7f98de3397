/* Rotations and reflections. Two levels are alike if one of them maps one level on the other. */
#ifndef KJ_LEVELS_SYMMETRY_H
#define KJ_LEVELS_SYMMETRY_H

#include <killerjewels/level.h>

/* A symmetry is any set of these, applied in this order. */
enum { KJ_MIRROR_X = 1, KJ_MIRROR_Y = 2, KJ_TRANSPOSE = 4, KJ_SYMMETRIES = 8 };

/* The items of the result are in a record's order. */
kj_level kj_transformed(const kj_level *level, int symmetry);
kj_move kj_transformed_move(kj_move move, int symmetry);

/* The one of its eight images that every alike level shares. It keeps its own energy. */
kj_level kj_canonical(const kj_level *level);

/* Both ignore the levels' energy. Alike levels have the same fingerprint. */
bool kj_alike(const kj_level *a, const kj_level *b);
uint64_t kj_fingerprint(const kj_level *level);

#endif
