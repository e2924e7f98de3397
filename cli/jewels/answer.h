/* What `solve` says of a level, which `analyze` adds to. */
#ifndef KJ_CLI_JEWELS_ANSWER_H
#define KJ_CLI_JEWELS_ANSWER_H

#include <killerjewels/solver.h>

#include "cli/command.h"
#include "levels/formats/record.h"

/* A new object with `name`, `status` and whichever of the other fields apply. */
json_t *answer_json(const kj_record *record, kj_verdict verdict, const kj_solution *solution);

/* The same for people, without the level's label or a line end: "least energy 7: DDRR". */
void append_answer(GString *out, const kj_level *level, kj_verdict verdict,
                   const kj_solution *solution);

/* The part of that which tells of a search that gave up. */
void append_bounds(GString *out, const kj_solution *solution);

/* No, for a level that is unsolvable or has too little energy. */
exit_status answer_status(const kj_level *level, kj_verdict verdict, const kj_solution *solution);

#endif
