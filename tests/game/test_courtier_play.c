/* `courtier play`: the rules of a night, and the game in a pseudo-terminal. */
#include "game/court/post.h"
#include "tests/game/player.h"

static intrigue *deliver(const char *seed, int night, int try_number) {
  kj_error error;
  intrigue *delivered = post_deliver(seed, night, try_number, (kj_budget){0}, &error);
  ck_assert_msg(delivered, "%s", error.message);
  return delivered;
}

TEST(marks_slips_and_the_clerk_burn_the_candle) {
  g_autoptr(intrigue) night = g_new(intrigue, 1);
  *night = (intrigue){.night = 1, .accused = NOBODY, .candle = 15, .whole_candle = 15};
  ck_assert(!intrigue_add(night, "Anne", "Be on the 2nd, sir", "BOTHER"));
  ck_assert(!intrigue_add(night, "Anne", "---\nto: me\n---\nBe on the 2nd, sir", "BOT EDI"));
  ck_assert(intrigue_add(night, "Anne", "Be on the 2nd, sir", "BOT EDI"));
  ck_assert(intrigue_point(night, 0, 0) == DEED_SLIP && night->candle == 12);
  ck_assert(intrigue_point(night, 0, 8) == DEED_RIGHT && night->candle == 12);
  ck_assert(intrigue_point(night, 0, 0) == DEED_RIGHT && intrigue_point(night, 0, 2) == DEED_RIGHT);
  ck_assert(intrigue_point(night, 0, 2) == DEED_POINTLESS && !intrigue_ask_clerk(night, 0));
  ck_assert(intrigue_point(night, 0, 6) == DEED_SLIP && intrigue_point(night, 0, 4) == DEED_RIGHT);
  ck_assert(intrigue_ask_clerk(night, 0) && night->candle == 4 && night->slips == 2);
  g_autofree char *reading = missive_reading(&night->missives[0]);
  ck_assert_str_eq(reading, "BOT E...");
  ck_assert(intrigue_ask_clerk(night, 0) && intrigue_outcome(night) == NIGHT_GOES_ON);
  ck_assert(intrigue_ask_clerk(night, 0) && intrigue_outcome(night) == TOO_LATE);
}

/* Whatever the order of reading, all but one can be read whole, which leaves only the traitor. */
TEST(every_night_can_be_won_without_guessing) {
  for (int try_number = 0; try_number < 3; try_number++)
    for (int night = 1; night <= LAST_NIGHT; night++) {
      g_autoptr(intrigue) post = deliver("fair", night, try_number);
      int all = 0, shortest = INT_MAX;
      for (int i = 0; i < post->count; i++) {
        all += missive_length(&post->missives[i]);
        shortest = MIN(shortest, missive_length(&post->missives[i]));
      }
      ck_assert_int_gt(post->candle, (all - shortest) * MARK_COST);
    }
}

static void repeat(player *self, const char *key, int times) {
  while (times-- > 0)
    press(self, key);
}

static void read_by_keys(player *self, const missive *read) {
  for (int i = 0, words = 0; i < (int)read->letters->len; i++) {
    size_t begin, end, last_begin, last_end;
    missive_word(read, i, &begin, &end);
    missive_word(read, MAX(i - 1, 0), &last_begin, &last_end);
    words += begin != last_begin;
    if (end > read->key.offset) {
      repeat(self, "l", words);
      break;
    }
  }
  press(self, " ");
  for (int i = 0; i < missive_length(read); i++) {
    press(self, " ");
    repeat(self, ARROW_RIGHT, read->key.number);
  }
  expect(self, "%s\n", read->secret);
}

TEST(courtier_play_is_won) {
  g_autoptr(player) self = player_start("courtier play --seed win");
  expect(self, "Her Majesty");
  for (int night = TUTORIAL; night <= LAST_NIGHT; night++) {
    g_autoptr(intrigue) post = deliver("win", night, 0);
    const missive *treason = &post->missives[post->traitor];
    char number[] = {'1' + post->traitor, '\0'};
    press(self, ENTER);
    expect(self, "In the hand of %s", post->missives[0].from);
    press(self, number);
    read_by_keys(self, treason);
    press(self, "n");
    press(self, number);
    expect(self, "%s is taken to the Tower", treason->from);
  }
  expect(self, "Victory");
  press(self, ENTER);
  expect(self, "Master of the Ciphers");
  quit(self, 0);
}

TEST(courtier_play_is_lost_to_a_wrong_name_and_to_the_candle) {
  g_autoptr(player) self = player_start("courtier play --seed loss");
  click_on(self, "Play");
  click_on(self, "name the traitor");
  expect(self, "The guards");
  click_on(self, "Princess Catherine");
  expect(self, "poor Princess Catherine, Doctor Montague");
  click_on(self, "try again");
  expect(self, "Candle");
  press(self, "n2" ENTER);
  expect(self, "Night 1 of 5");
  g_autoptr(intrigue) post = deliver("loss", 1, 0);
  const missive *first = &post->missives[0];
  g_autofree char *key = g_strndup(first->text + first->key.offset, first->key.length);
  int x, y;
  expect_at(self, key, &x, &y);
  click_at(self, x + (int)strlen(key) - 1, y);
  expect(self, "key %d", first->key.number);
  press(self, "l ");
  expect(self, "Candle %d ", post->candle - SLIP_COST);
  quit(self, 0);
  g_autoptr(player) again = player_start("courtier play");
  click_on(again, "Continue");
  expect(again, "Candle %d ", post->candle - SLIP_COST);
  expect(again, "%s", key);
  press(again, "l");
  repeat(again, " ", (post->candle - 1) / SLIP_COST);
  expect(again, "The candle gutters out");
  quit(again, 0);
}
