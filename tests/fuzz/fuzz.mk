# make fuzz                   a short seeded run of each target, from the files in tests/samples/
# make fuzz FUZZ_SECONDS=600  that long a target, carrying on from the last such run
# make fuzz ONLY="level ..."  only those targets
FUZZ_TARGETS := $(or $(ONLY),$(patsubst tests/fuzz/fuzz_%.c,%,$(wildcard tests/fuzz/fuzz_*.c)))
FUZZ_SEEDS_level := *.json *.jsonl
FUZZ_SEEDS_drawing := *.txt
FUZZ_SEEDS_tiled := *.tmj
FUZZ_SEEDS_letter := *.md
FUZZ_SEEDS_grammar := *.grammar
FUZZ_SEEDS_save := *.save

.PHONY: fuzz
fuzz:
	@$(MAKE) CC=clang SANITIZE=address,undefined,fuzzer-no-link CFLAGS='-O1 -gline-tables-only' \
	  $(FUZZ_TARGETS:%=fuzz/%)

.PRECIOUS: $(OUT)/%.o $(OUT)/fuzz/%
$(OUT)/fuzz/%: $(OUT)/tests/fuzz/fuzz_%.o $(OUT)/tests/fuzz/fuzz.o $(OUT)/tests/fuzz/level_file.o \
  $(GAME) $(LIBRARY)
	@mkdir -p $(@D)
	@echo "  LINK  fuzz/$*"
	@$(LINK) -fsanitize=fuzzer $^ $(PROGRAM_LIBS) -o $@

fuzz/%: CORPUS = build/fuzz/$*$(if $(FUZZ_SECONDS),,-seeded)
fuzz/%: $(OUT)/fuzz/%
	@$(if $(FUZZ_SECONDS),,rm -rf $(CORPUS))
	@mkdir -p $(CORPUS) && cp $(addprefix tests/samples/,$(FUZZ_SEEDS_$*)) $(CORPUS)
	@G_SLICE=always-malloc G_DEBUG=fatal-criticals $< $(CORPUS) -dict=tests/fuzz/$*.dict \
	  -max_len=8192 -timeout=20 -artifact_prefix=build/fuzz/$*- \
	  $(if $(FUZZ_SECONDS),-max_total_time=$(FUZZ_SECONDS),-seed=1 -runs=2000) \
	  >$(CORPUS).log 2>&1 || { grep -v "^#[0-9]" $(CORPUS).log | tail -n 60; exit 1; }
	@echo "  FUZZ  $*: $$(tail -n 1 $(CORPUS).log)"
