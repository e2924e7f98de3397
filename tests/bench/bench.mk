# make bench: see docs/speed.md. PARTS picks some of the three; SEED picks other levels.
PARTS := solver cores commands
SEED := bench

$(OUT)/bin/bench-solver: $(call objects,tests/bench/solver) $(OUT)/tests/solver/odd_levels.o $(LIBRARY)

.PHONY: bench bench-programs
bench-programs: all $(OUT)/bin/bench-solver
bench: bench-programs
	@for part in $(PARTS); do \
	  PATH="$$PWD/$(OUT)/bin:$$PATH" bash tests/bench/speed.sh $$part '$(SEED)' || exit; \
	done
