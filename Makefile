PLATFORMS ?= linux/amd64 linux/arm64 darwin/amd64 darwin/arm64 windows/amd64

.PHONY: site sitegen generate test lint bench dist clean go-version

# The site, in public/.
site: sitegen
	bin/sitegen build

sitegen: go-version
	go build -o bin/ ./cmd/sitegen

# What is derived from the code and committed: the templates' Go, the default model's snapshot, and the docs' figures.
generate: go-version
	go tool templ generate
	go test ./internal/project -run AreCurrent -update
	go test ./internal/lexicon/experiments -run Docs -update

# Tests that need a browser, $SITEGEN_DATA or $SITEGEN_TEST_SITE skip without them.
test: go-version
	go test $(TESTFLAGS) ./...

# Needs golangci-lint, actionlint and `npm ci`.
lint:
	golangci-lint run
	GOOS=js GOARCH=wasm golangci-lint run --tests=false ./internal/browser/wasm/... ./internal/engine/... ./internal/reviews/table/charset
	npm run check
	actionlint .github/workflows/*.yml internal/project/scaffold/.github/workflows/*.yml
	go tool templ generate -check
	go mod tidy -diff
	cd bench && golangci-lint run && go mod tidy -diff

# Us and the peers side by side. Needs Node, Python, fastText, the sources, and Hugo or micromamba.
bench: sitegen
	$(if $(SITEGEN_DATA),SITEGEN_DATA="$(abspath $(SITEGEN_DATA))") go run -C bench . $(BENCHFLAGS)

# An archive and a Python wheel for each platform, and the npm package, in dist/.
dist:
	scripts/dist $(PLATFORMS)

clean:
	rm -rf bin dist public

# Before 1.21, Go calls go.mod malformed and does not say that it is too old.
go-version:
	@go list -m >/dev/null || { echo "Duygu needs Go 1.26 or newer: install or upgrade it from https://go.dev/dl/" >&2; exit 1; }
