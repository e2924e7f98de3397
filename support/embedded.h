/* The Makefile builds every file in a module's data/ folder, and the packs, into the library. */
#ifndef KJ_SUPPORT_EMBEDDED_H
#define KJ_SUPPORT_EMBEDDED_H

#include <stddef.h>

typedef struct {
  /* Followed by a NUL, which `length` does not count. */
  const char *bytes;
  size_t length;
} kj_embedded;

/* Declare the file levels/packs/campaign.json as
 *     extern const kj_embedded kj_embedded_campaign_json;
 */

#endif
