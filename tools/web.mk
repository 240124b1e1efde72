# The page, as static files. It bundles js/dist, as a user's project would.
SITE := $(BUILD)/web
PORT ?= 8000
WORD_LIST := node_modules/word-list
BUNDLE_PAGE := esbuild web/src/main.js web/src/build/build-worker.js web/style/page.css \
  web/style/manual.css --bundle --minify --format=esm --target=es2022,safari16.4 \
  --entry-names='[name]' --outdir=$(SITE)

$(SITE)/words.ibf: $(COMMAND) $(NODE_MODULES)
	@mkdir -p $(@D)
	$(call step,sample) $(COMMAND) build $(WORD_LIST)/words.txt --error-rate 0.1% --ignore-case --quiet -o $@

.PHONY: web web-build web-setup web-screenshot
web-build: $(SITE)/words.ibf ## Build the page into build/web, as static files
	$(call step,page,$(SITE)) $(BUNDLE_PAGE) --log-level=warning
	$(QUIET)cp web/index.html web/icon.svg $(SITE)
	$(QUIET)node tools/manual.js $(SITE)/manual
	$(QUIET)tail -n +1 LICENSE node_modules/uplot/LICENSE $(WORD_LIST)/license > $(SITE)/licenses.txt

web: web-build ## Serve the page on loopback, at PORT=8000
	$(BUNDLE_PAGE) --watch=forever --servedir=$(SITE) --serve=127.0.0.1:$(PORT)

# Tests see the sources of today, so js/dist is rebuilt first.
web-setup: dist-library $(SITE)/words.ibf $(TOOLS)/bin/chromium
	$(QUIET)$(MAKE) --no-print-directory web-build

web-screenshot: web-setup ## Retake docs/page.png
	node test/web/screenshot.js docs/page.png
