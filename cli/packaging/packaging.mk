# The shared library, and the ways of handing the programs and the library to users.

PREFIX ?= /usr/local
# Set from the command line only: in the environment these names may be meant for something else.
BINDIR := $(PREFIX)/bin
LIBDIR := $(PREFIX)/lib
INCLUDEDIR := $(PREFIX)/include
DATADIR := $(PREFIX)/share
LDCONFIG ?= ldconfig

VERSION := $(shell sed -n 's/.*define KJ_VERSION "\(.*\)"/\1/p' include/killerjewels/base.h)
# Raise the number with each release that changes a public type or drops a function.
SONAME := libkillerjewels.so.0

$(OUT)/$(SONAME): $(LIBRARY_OBJECTS)
	@echo "  LINK  $(@F)"
	@$(LINK) -shared -Wl,-soname,$(SONAME) $^ $(LIBRARY_LIBS) -o $@

# With `all`, so that installing after it has nothing to build.
all: $(OUT)/$(SONAME)

# Through the environment, where a path may hold spaces and quotes.
export DESTDIR PREFIX BINDIR LIBDIR INCLUDEDIR DATADIR LDCONFIG
PACKAGING := OUT=$(OUT) VERSION=$(VERSION) SONAME=$(SONAME) PACKAGES='$(LIBRARY_PACKAGES)' \
  sh cli/packaging

.PHONY: install uninstall dist deb
install deb: all
install uninstall:
	@$(PACKAGING)/install.sh $@
dist deb:
	@$(PACKAGING)/$@.sh
