# make mutants  plant each of faults.txt and see a test fail; ONLY="word ..." picks faults
.PHONY: mutants
mutants:
	@MAKEFLAGS='--no-print-directory $(filter -j%,$(MAKEFLAGS))' \
	  PACKAGES_READY=1 bash tests/mutants/run.sh $(ONLY)
