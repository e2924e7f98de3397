/* What `show` and `gallery` put in a level's picture: its title, its caption and which route. */
#ifndef KJ_CLI_JEWELS_PORTRAIT_H
#define KJ_CLI_JEWELS_PORTRAIT_H

#include <killerjewels/solver.h>

#include "levels/formats/record.h"
#include "levels/pictures/picture.h"

typedef struct {
  /* It borrows from the record, the solution and the strings below. */
  kj_picture picture;
  GString *title, *caption, *warning;
} portrait;

/* Whether the level states an energy, and its stored solution wins with that. */
bool has_winning_solution(const kj_record *record);

/* `solution` is NULL if the level was not solved. The route is the stored solution if that wins, or
 * else the solver's. */
portrait portrait_of(const kj_record *record, kj_verdict verdict, const kj_solution *solution,
                     bool with_route);

void portrait_clear(portrait *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(portrait, portrait_clear)

#endif
