/* A page of words and choices: titles, menus, help and endings. A screen's `draw` builds one from
 * top to bottom, and its `handle` passes events through page_handle first. */
#ifndef KJ_GAME_SHELL_PAGE_H
#define KJ_GAME_SHELL_PAGE_H

#include "game/shell/widgets.h"

enum { MAX_CHOICES = 10 };

/* What lasts between frames. Zero it on entering the screen. */
typedef struct {
  int chosen, scroll;
  /* As last drawn. */
  int choice_count, keys[MAX_CHOICES], rows_in_view;
} page_view;

typedef struct {
  page_view *view;
  rect area;
  GArray *rows;
} page;

page page_begin(page_view *view, rect area);

/* Lines that keep their shape, and are left out of a window too small for them. */
void page_picture(page *self, style look, const char *lines);

/* A centred paragraph, without and with a blank row after it. */
void page_line(page *self, style look, const char *text);
void page_text(page *self, style look, const char *text);

void page_gap(page *self);

/* A line of a menu. Choosing it is the same as pressing `key`. */
void page_choice(page *self, int key, const char *label, const char *detail);

/* Draws the page and releases it. */
void page_end(page *self);

/* A term in the margin, with a paragraph beside it. */
typedef struct {
  style look;
  const char *term, *text;
} help_entry;

/* A whole screen of them, up to one that has no term. */
void draw_help_page(page_view *view, const help_entry *entries);

/* A whole screen that says what is awaited. */
void draw_waiting_page(const char *text);

/* True if the event only moved about the page. Enter becomes the key of the chosen line. */
bool page_handle(page_view *view, event *what);

#endif
