# The gallery's JavaScript is linted with the rest. Debian keeps ESLint's modules where a Node.js
# from elsewhere does not look, and the default format needs modules that it only recommends.
.PHONY: lint-gallery
lint: lint-gallery
lint-gallery:
	@NODE_PATH=/usr/share/nodejs eslint --no-eslintrc --config tests/cli/eslintrc.json \
	  --format unix levels/data/*.js
