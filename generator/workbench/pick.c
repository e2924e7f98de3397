/* The span of difficulty is cut into as many equal bands as levels are wanted, so that the pack
 * climbs evenly though most of a batch lies in the middle. Each band gives its freshest level. */
#include "generator/workbench/pick.h"

enum {
  /* Of one exact difficulty, this many more are held than could ever be picked. */
  SPARE = 32,
  /* A player remembers this many levels. The limit keeps the time linear for a large pack. */
  REMEMBERED = 16,
  /* Both outweigh any contrast. */
  NEW_ORDER = 1 << 10,
  NEW_SHAPE = 1 << 11,
};

struct kj_picker {
  guint count;
  GPtrArray *candidates;
  /* The candidates' boards, and by difficulty how many candidates there are. */
  GHashTable *boards;
  GArray *crowds;
};

void kj_candidate_free(void *candidate) {
  g_free(((kj_candidate *)candidate)->text);
  g_free(candidate);
}

static GHashTable *new_hash_set(void) {
  return g_hash_table_new(g_int64_hash, g_int64_equal);
}

kj_picker *kj_picker_new(int count) {
  kj_picker *picker = g_new(kj_picker, 1);
  *picker = (kj_picker){(guint)count, g_ptr_array_new_with_free_func(kj_candidate_free),
                        new_hash_set(), g_array_new(FALSE, TRUE, sizeof(guint))};
  return picker;
}

void kj_picker_free(kj_picker *picker) {
  g_hash_table_unref(picker->boards);
  g_array_unref(picker->crowds);
  g_ptr_array_unref(picker->candidates);
  g_free(picker);
}

bool kj_picker_offer(kj_picker *picker, kj_candidate *candidate) {
  bool is_new = !g_hash_table_contains(picker->boards, &candidate->traits.board);
  guint difficulty = (guint)candidate->traits.difficulty;
  if (difficulty >= picker->crowds->len)
    g_array_set_size(picker->crowds, difficulty + 1);
  guint *crowd = &g_array_index(picker->crowds, guint, difficulty);
  if (is_new && *crowd < picker->count + SPARE) {
    ++*crowd;
    g_hash_table_add(picker->boards, &candidate->traits.board);
    g_ptr_array_add(picker->candidates, candidate);
  } else {
    kj_candidate_free(candidate);
  }
  return is_new;
}

/* No two boards are the same, so the order is total. */
static int easier_first(const void *first, const void *second) {
  const kj_candidate *a = *(kj_candidate *const *)first, *b = *(kj_candidate *const *)second;
  if (a->traits.difficulty != b->traits.difficulty)
    return a->traits.difficulty - b->traits.difficulty;
  return (a->traits.board > b->traits.board) - (a->traits.board < b->traits.board);
}

typedef struct {
  GPtrArray *picked;
  GHashTable *shapes, *orders;
} pack;

static int freshness(const pack *so_far, const kj_traits *traits) {
  int least_contrast = NEW_ORDER - 1;
  guint end = so_far->picked->len;
  for (guint i = end - MIN(end, REMEMBERED); i < end; i++) {
    const kj_candidate *earlier = so_far->picked->pdata[i];
    int contrast = kj_contrast(traits, &earlier->traits);
    least_contrast = MIN(least_contrast, contrast);
  }
  return least_contrast + NEW_ORDER * !g_hash_table_contains(so_far->orders, &traits->order) +
         NEW_SHAPE * !g_hash_table_contains(so_far->shapes, &traits->shape);
}

static void add_freshest(pack *so_far, kj_candidate *const *band, guint size) {
  kj_candidate *freshest = band[0];
  int best = freshness(so_far, &freshest->traits);
  for (guint i = 1; i < size; i++) {
    int score = freshness(so_far, &band[i]->traits);
    if (score > best) {
      best = score;
      freshest = band[i];
    }
  }
  g_ptr_array_add(so_far->picked, freshest);
  g_hash_table_add(so_far->shapes, &freshest->traits.shape);
  g_hash_table_add(so_far->orders, &freshest->traits.order);
}

GPtrArray *kj_picker_choose(kj_picker *picker) {
  g_ptr_array_sort(picker->candidates, easier_first);
  kj_candidate *const *all = (kj_candidate *const *)picker->candidates->pdata;
  guint total = picker->candidates->len, bands = MIN(picker->count, total);
  pack so_far = {g_ptr_array_new(), new_hash_set(), new_hash_set()};
  for (guint band = 0, start = 0; band < bands; band++) {
    /* What is left is shared out afresh, and each later band is left at least one level. */
    guint later = bands - band - 1, end = start + 1;
    int lowest = all[start]->traits.difficulty;
    int highest = lowest + (all[total - 1]->traits.difficulty - lowest) / (int)(later + 1);
    while (end < total - later && all[end]->traits.difficulty <= highest)
      end++;
    add_freshest(&so_far, all + start, end - start);
    start = end;
  }
  g_hash_table_unref(so_far.shapes);
  g_hash_table_unref(so_far.orders);
  return so_far.picked;
}
