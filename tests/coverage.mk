# make coverage  the share of the library's lines that the tests run; it fails under 90%
.PHONY: coverage coverage-report
coverage:
	@$(MAKE) CC=gcc CFLAGS='-O2 -fno-inline --coverage' coverage-report

coverage-report: all $(OUT)/bin/run-tests
	@find $(OUT) -name '*.gcda' -delete
	@$(OUT)/bin/run-tests $(ONLY)
	@gcov --stdout --relative-only $(call objects,$(MODULES) $(addsuffix /*,$(MODULES))) \
	  >build/coverage.txt 2>/dev/null
	@awk -v least=90 -f tests/coverage.awk build/coverage.txt
