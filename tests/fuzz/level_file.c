#include "tests/fuzz/level_file.h"

#include <killerjewels/solver.h>
#include <sys/socket.h>
#include <unistd.h>

#include "levels/formats/json_scan.h"
#include "levels/formats/level_json.h"
#include "levels/formats/patch.h"
#include "levels/formats/writer.h"
#include "levels/pictures/picture.h"
#include "support/random.h"
#include "support/text.h"

static const char file_name[] = "input";

/* The text must hold one level, with the same board and fields as `record`. */
static void require_same_level(const GString *text, const kj_record *record) {
  g_autoptr(kj_reader) reader = kj_reader_of_text(text->str, text->len, file_name);
  int count = 0;
  for (kj_slice slice; kj_reader_next(reader, &slice);) {
    if (slice.kind == KJ_SLICE_FILLER)
      continue;
    kj_error error;
    g_autoptr(kj_record) again = kj_parse_slice(&slice, &error);
    if (!again)
      g_error("%s, in\n%s", error.message, text->str);
    g_assert_cmpmem(&again->level, sizeof(kj_level), &record->level, sizeof(kj_level));
    for (kj_key key = KJ_KEY_NAME; key < KJ_KEY_COUNT; key++) {
      const json_t *was = json_object_get(record->json, kj_key_names[key]);
      const json_t *is = json_object_get(again->json, kj_key_names[key]);
      g_assert_true(kj_is_board_key(key) || was == is || json_equal(was, is));
    }
    count++;
  }
  g_assert_cmpint(count, ==, 1);
}

static void require_round_trip(const kj_record *record, kj_shape shape) {
  g_autoptr(GString) text = g_string_new(NULL);
  kj_writer writer = {.shape = shape};
  kj_writer_add(&writer, text, record);
  kj_writer_end(&writer, text);
  require_printable(text->str);
  require_same_level(text, record);
}

/* The edits of `solve --update`, and sometimes that of `thin`. */
static void require_edit_in_place(const kj_slice *slice, kj_record *record, kj_random *random) {
  g_autoptr(json_t) before = json_deep_copy(record->json);
  kj_level level = record->level;
  level.energy = kj_random_below(random, 3);
  if (level.item_count > 0 && kj_random_below(random, 2))
    level.items[--level.item_count] = (kj_item){0};
  kj_record_set_level(record, &level);
  kj_record_set(record, "solution", kj_random_below(random, 2) ? json_string("UD") : NULL);
  g_autoptr(GString) text = g_string_new(NULL);
  kj_append_patched(text, slice, before, record);
  require_same_level(text, record);
}

static void require_solving_and_drawing(const kj_record *record) {
  const kj_level *level = &record->level;
  static kj_solver *solver;
  solver = solver ? solver : kj_solver_new(NULL);
  kj_solution solution;
  kj_picture picture = {.level = level, .caption = "", .warning = ""};
  picture.title = kj_record_name(record) ? kj_record_name(record) : "";
  if (kj_solve(solver, level, (kj_budget){.work = 2000}, &solution) != KJ_UNSOLVABLE) {
    g_assert_cmpint(solution.lower_bound, <=, solution.upper_bound);
    g_assert_true(kj_walk_wins(level, kj_start(level, solution.upper_bound), solution.moves));
    picture.moves = solution.moves;
    picture.energy = solution.upper_bound;
  }
  g_autoptr(GString) out = g_string_new(NULL);
  kj_append_text_picture(out, &picture, (kj_text_style){.unicode = true, .columns = 80});
  require_printable(out->str);
  kj_append_svg_board(out, &picture);
}

/* One shape a level keeps the runs quick. */
static void require_sound_level(const kj_slice *slice, kj_record *record) {
  g_autofree char *text = g_strndup(slice->text, slice->length);
  kj_random random = kj_random_from(text, 0);
  g_assert_true(kj_level_validate(&record->level, NULL));
  require_round_trip(record, (kj_shape)kj_random_below(&random, KJ_SHAPE_PACK + 1));
  require_solving_and_drawing(record);
  require_edit_in_place(slice, record, &random);
}

/* Each level or error as a line, and the title. With `whole`, the input, it checks them too. */
static GString *read_all(kj_reader *reader, const char *whole) {
  GString *answers = g_string_new(NULL);
  for (kj_slice slice; kj_reader_next(reader, &slice);) {
    /* `solve --update` counts on the slices, joined, being the input. */
    if (whole && slice.kind != KJ_SLICE_FAULT) {
      g_assert_true(slice.text == whole);
      whole += slice.length;
    }
    if (slice.kind == KJ_SLICE_FILLER)
      continue;
    kj_error error;
    g_autoptr(kj_record) record = kj_parse_slice(&slice, &error);
    if (!record) {
      require_placed_error(&error, file_name);
      g_string_append_printf(answers, "%s\n", error.message);
      continue;
    }
    kj_append_place(answers, record);
    kj_append_level(answers, record, KJ_SHAPE_LINES);
    if (whole)
      require_sound_level(&slice, record);
  }
  const char *title = kj_reader_title(reader);
  g_assert_true(!title || g_utf8_validate(title, -1, NULL));
  return g_string_append(answers, title ? title : "");
}

/* A descriptor from which each read gives one piece of the text, as a slow pipe would. */
static int in_pieces(const char *text, size_t length) {
  enum { MOST_PIECES = 6 };
  int ends[2];
  g_assert_no_errno(socketpair(AF_UNIX, SOCK_SEQPACKET, 0, ends));
  kj_random random = {length};
  for (int left = MOST_PIECES; length > 0; left--) {
    size_t piece =
        left == 1 ? length : (size_t)kj_random_between(&random, 1, (int)length / left + 1);
    g_assert_cmpint(write(ends[1], text, piece), ==, piece);
    text += piece;
    length -= piece;
  }
  close(ends[1]);
  return ends[0];
}

void require_sound_reading(const char *text, size_t length) {
  g_autoptr(kj_reader) whole = kj_reader_of_text(text, length, file_name);
  g_autoptr(GString) answers = read_all(whole, text);
  int descriptor = in_pieces(text, length);
  g_autoptr(kj_reader) piecewise = kj_reader_new(descriptor, file_name);
  g_autoptr(GString) again = read_all(piecewise, NULL);
  close(descriptor);
  g_assert_cmpstr(answers->str, ==, again->str);
}

bool opens_like_json(const char *text, size_t length) {
  const char *first = kj_skip_json_space(text + kj_bom_length(text, length), text + length);
  return first < text + length && (*first == '{' || *first == '[');
}
