# make bench-tiers: what the generator's tiers are like, and how fast they come. SEED picks levels.
$(OUT)/bin/bench-tiers: $(call objects,tests/bench/tiers) \
  $(patsubst %,$(OUT)/tests/generator/%.o,survey backtracker stepping) $(LIBRARY)

.PHONY: bench-tiers
bench-tiers: $(OUT)/bin/bench-tiers
	@$< '$(SEED)'
