# make bench-game: how quickly the game answers, and what it costs when idle.
$(OUT)/bin/bench-game: $(call objects,tests/game/bench) \
  $(addprefix $(OUT)/tests/,main.o shell.o game/player.o game/emulator.o solver/odd_levels.o) \
  $(GAME) $(LIBRARY)
$(OUT)/bin/bench-game: PROGRAM_LIBS += $(shell pkg-config --libs check)

.PHONY: bench-game
bench-game: all $(OUT)/bin/bench-game
	@CK_VERBOSITY=minimal $(OUT)/bin/bench-game
