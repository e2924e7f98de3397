# make          build/jewels, build/courtier and the library
# make demo     generate, solve and show a few levels
# make test     the tests; ONLY="word ..." picks those whose file or name has one of the words
# make lint     the formatter's check and the linters; FILES=... picks the C files
# make format   reformat the C files; FILES=... likewise
#
# make install, make uninstall   under PREFIX (/usr/local), inside DESTDIR if that is given
# make dist, make deb            a tarball of the sources and a Debian package, in build/
# make test-install              installs in each of those ways, and uses what was installed
#
# CC, CFLAGS, CPPFLAGS and LDFLAGS work as usual. SANITIZE=address,undefined or SANITIZE=thread adds
# sanitizers, and STRICT=1 turns warnings into errors.

CFLAGS ?= -O2 -g
MAKEFLAGS += --no-print-directory --no-builtin-rules
.DELETE_ON_ERROR:

.PHONY: all clean
all:
clean:
	rm -rf build

ifndef PACKAGES_READY
# pkg-config is asked as this file is read, so the packages are seen to first and then make starts
# again, on all cores unless told otherwise.
GOALS := $(filter-out clean,$(or $(MAKECMDGOALS),all))
USERS_GOALS := all demo install uninstall dist deb
.PHONY: $(GOALS) again
$(GOALS): again ; @:
again: $(filter clean,$(MAKECMDGOALS))
	@CC='$(CC)' sh support/setup.sh $(if $(filter-out $(USERS_GOALS),$(GOALS)),,--no-tests)
	@$(MAKE) $(if $(filter -j%,$(MAKEFLAGS)),,-j$$(getconf _NPROCESSORS_ONLN)) PACKAGES_READY=1 $(GOALS)
else

LIBRARY_PACKAGES := jansson libpcre2-8 glib-2.0
WARNINGS := -Wall -Wextra -Wpedantic -Wshadow -Wstrict-prototypes -Wmissing-prototypes -Wvla \
  -Wformat=2 -Wundef -Wpointer-arith $(if $(STRICT),-Werror)
SANITIZERS := $(if $(SANITIZE),-fsanitize=$(SANITIZE) -fno-sanitize-recover=all -fno-omit-frame-pointer)
SOURCE_FLAGS := -std=c11 -D_GNU_SOURCE -I. -Iinclude $(CPPFLAGS) \
  $(patsubst -I%,-isystem %,$(shell pkg-config --cflags-only-I $(LIBRARY_PACKAGES) ncursesw \
    $$(pkg-config --exists check && echo check)))
COMPILE := $(CC) $(SOURCE_FLAGS) $(WARNINGS) -pthread -fPIC -fvisibility=hidden \
  -fno-semantic-interposition $(SANITIZERS) $(CFLAGS)
LINK := $(CC) -pthread $(SANITIZERS) $(CFLAGS) $(LDFLAGS) -Wl,--as-needed
LIBRARY_LIBS := $(shell pkg-config --libs $(LIBRARY_PACKAGES))
PROGRAM_LIBS := $(LIBRARY_LIBS) $(shell pkg-config --libs ncursesw)

# Each compiler and set of flags has its own folder, so that no run tests another's objects.
OUT := build/obj/$(firstword $(shell echo '$(COMPILE) $(LINK)' | cksum))
sources = $(sort $(wildcard $(addsuffix /*.c,$(1))))
objects = $(patsubst %.c,$(OUT)/%.o,$(call sources,$(1)))

MODULES := support levels solver generator courtier
EMBEDDED := $(sort $(wildcard $(addsuffix /data/*,$(MODULES)) levels/packs/*.json))
LIBRARY_OBJECTS := $(call objects,$(MODULES) $(addsuffix /*,$(MODULES))) $(EMBEDDED:%=$(OUT)/%.o)
LIBRARY := $(OUT)/libkillerjewels.a
GAME := $(OUT)/libgame.a
PROGRAMS := jewels courtier
TEST_FOLDERS := tests $(addprefix tests/,$(MODULES) game cli)

$(OUT)/%.o: %.c
	@mkdir -p $(@D)
	@echo "  CC    $<"
	@$(COMPILE) -MMD -MP -c $< -o $@

# See support/embedded.h.
$(EMBEDDED:%=$(OUT)/%.o): $(OUT)/%.o: %
	@mkdir -p $(@D)
	@echo "  EMBED $<"
	@{ echo '#include "support/embedded.h"'; \
	  echo 'static const _Alignas(16) unsigned char bytes[] = {'; \
	  od -An -v -tu1 $< | sed 's/[0-9][0-9]*/&,/g'; \
	  echo '0};'; \
	  echo 'const kj_embedded kj_embedded_$(subst -,_,$(subst .,_,$(<F))) ='; \
	  echo '{(const char *)bytes, sizeof bytes - 1};'; } | $(COMPILE) -x c -c - -o $@

$(LIBRARY): $(LIBRARY_OBJECTS)
$(GAME): $(call objects,game game/*)
$(LIBRARY) $(GAME):
	@mkdir -p $(@D) && rm -f $@
	@$(AR) rcs $@ $^

$(OUT)/bin/jewels: $(call objects,cli cli/jewels) $(GAME) $(LIBRARY)
$(OUT)/bin/courtier: $(call objects,cli cli/courtier) $(GAME) $(LIBRARY)
$(OUT)/bin/run-tests: $(call objects,$(TEST_FOLDERS)) $(GAME) $(LIBRARY)
$(OUT)/bin/run-tests: PROGRAM_LIBS += $(shell pkg-config --libs check)
$(OUT)/bin/%:
	@mkdir -p $(@D)
	@echo "  LINK  $(@F)"
	@$(LINK) $^ $(PROGRAM_LIBS) -o $@

# Phony, because the newest build of a program may be another folder's.
.PHONY: $(PROGRAMS:%=build/%)
all: $(PROGRAMS:%=build/%)
$(PROGRAMS:%=build/%): build/%: $(OUT)/bin/%
	@cmp -s $< $@ || { cp $< $@.new && mv $@.new $@; }

.PHONY: demo test
demo: all
	build/jewels generate --count 3 --seed demo -o build/demo.jsonl
	build/jewels solve build/demo.jsonl
	build/jewels show --route build/demo.jsonl

# Without G_SLICE, GLib's own allocator hides leaks from the sanitizer.
test: all $(OUT)/bin/run-tests
	@G_SLICE=always-malloc $(OUT)/bin/run-tests $(ONLY)

FILES := $(sort $(shell find include $(wildcard $(MODULES) game) cli tests docs -name '*.[ch]'))
TIDIED := $(patsubst %,tidy/%,$(filter %.c,$(FILES)))
.PHONY: format lint $(TIDIED)
format:
	@clang-format -i $(FILES)
lint: $(TIDIED)
	@clang-format --dry-run --Werror $(FILES)
	@shellcheck $(wildcard .ci/run) $(shell find . -name '*.sh' -not -path './build/*')
$(TIDIED): tidy/%:
	@report=$$(clang-tidy --quiet $* -- $(SOURCE_FLAGS) 2>&1) || { echo "$$report"; exit 1; }

-include $(wildcard tests/*.mk tests/*/*.mk cli/*/*.mk)
-include $(shell find $(OUT) -name '*.d' 2>/dev/null)
endif
