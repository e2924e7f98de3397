.PHONY: test-install
test-install: dist
	@CC='$(CC)' bash tests/install.sh build/killerjewels-$(VERSION).tar.gz
