# make test-same-bytes  compares gcc with clang, -O2 with -O0, and wide vectors with portable ones
SAME_BYTES_LEVELS := 1000

.PHONY: test-same-bytes copy-programs
test-same-bytes:
	@$(MAKE) copy-programs STRICT=1 CC=gcc TO=build/same-bytes/gcc-O2
	@$(MAKE) copy-programs STRICT=1 CC=clang CFLAGS=-O0 CPPFLAGS=-DKJ_PORTABLE \
	  TO=build/same-bytes/clang-O0-portable
	@bash tests/same_bytes.sh $(SAME_BYTES_LEVELS) "$$PWD"/build/same-bytes/*

copy-programs: $(PROGRAMS:%=$(OUT)/bin/%)
	@mkdir -p $(TO) && cp $^ $(TO)
