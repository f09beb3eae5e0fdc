# `make` builds ./clast, and `make help` lists the other targets.

GO ?= go
export CGO_ENABLED = 0
# Property tests draw the same cases on every run; `make test RAPID_SEED=0` draws new ones.
export RAPID_SEED ?= 1

MODULE := github.com/clast-rocks/clast
# Folders with a go.mod of their own, such as the kernel generator.
MODULES := . $(patsubst %/go.mod,%,$(shell find internal -name go.mod))
# Packages whose golden hashes must also hold without assembly.
GOLDEN = $(sort $(dir $(shell grep -rl '^func TestGolden' --include='*_test.go' ./core ./hull ./internal ./mesh ./raster)))
# Packages with code for particular operating systems.
PER_SYSTEM = $(sort $(dir $(shell find ./cmd ./core ./internal -name '*_windows.go' -o -name '*_other.go')))

LINT_VERSION := v2.15.0
GOLANGCI_LINT ?= .tools/golangci-lint-$(LINT_VERSION)/golangci-lint
ACTIONLINT_VERSION := v1.7.12
JOLT_VERSION := 5.5.0
JOLT := .tools/jolt-physics-$(JOLT_VERSION)
GAZEBO_VERSION := 10.1.0
GAZEBO ?= .tools/gz-sim-$(GAZEBO_VERSION)
GDAL_VERSION := 3.13.3
GDAL := .tools/libgdal-core-$(GDAL_VERSION)
FIRST_RELEASE := dfab79d
ULTRALYTICS_VERSION := 8.4.25
ULTRALYTICS ?= .tools/ultralytics-$(ULTRALYTICS_VERSION)

VERSION ?= $(shell git describe --tags --always --dirty 2>/dev/null || echo devel)
PLATFORMS := $(foreach os,linux darwin windows,$(os)-amd64 $(os)-arm64)
SHA256 = $(if $(shell command -v sha256sum),sha256sum,shasum -a 256)

.PHONY: build test test-interop test-simulators test-ultralytics test-processors test-race test-exact vet lint lint-workflows generate check-generated api bench bench-peers record gate trend profile pgo pictures playground dist clean help

build: ## build ./clast
	$(GO) build -o clast ./cmd/clast

test: ## run the tests that need only Go
	set -e; for module in $(MODULES); do $(GO) test -C $$module ./...; done
	$(GO) test -tags purego ./internal/simd
	$(GO) test -tags purego -short -run '^TestGolden' $(GOLDEN)

test-interop: test-processors ## check clast against outside tools; .ci/run lists and installs them
	$(GO) test -tags interop -run '^TestInterop' -count 1 -timeout 15m ./...

test-simulators: | $(GAZEBO) ## load worlds in Gazebo and Blender, after installing 3 GB into .tools and Debian's blender
	command -v blender >/dev/null || $(if $(filter 0,$(shell id -u)),,sudo) apt-get install --yes --no-install-recommends blender python3-numpy
	GAZEBO='$(abspath $(GAZEBO))' $(GO) test -tags simulators -run '^TestSimulators' -count 1 ./core/run

$(GAZEBO):
	micromamba create --yes --quiet --prefix '$(abspath $@)' --override-channels --channel conda-forge gz-sim=$(GAZEBO_VERSION)

test-ultralytics: | $(ULTRALYTICS) ## load data sets with Ultralytics, after installing its 3 GB into .tools
	ULTRALYTICS='$(abspath $(ULTRALYTICS))' $(GO) test -tags ultralytics -run '^TestUltralytics' -count 1 ./core/run

$(ULTRALYTICS):
	micromamba create --yes --quiet --prefix '$(abspath $@)' --override-channels --channel conda-forge ultralytics=$(ULTRALYTICS_VERSION) 'torchvision=*=cpu*'

# Every golden hash, and every kernel against its twin. $(1) is the environment, and $(2) the emulator.
define test_on
$(1) $(GO) test -exec '$(2)' ./internal/simd
$(1) $(GO) test -exec '$(2)' -short -run '^TestGolden' $(GOLDEN)
endef

test-processors: ## check under qemu-user that other processors give the same bits
	$(call test_on,GOARCH=arm64,qemu-aarch64)
	$(call test_on,GOARCH=amd64 GOAMD64=v1,qemu-x86_64 -cpu Nehalem)
	$(call test_on,GOARCH=amd64 GOAMD64=v3,qemu-x86_64 -cpu Haswell)

test-race: ## run the tests under the race detector, which needs a C compiler; takes PACKAGES=list and RUN=regexp
	CGO_ENABLED=1 $(GO) test -race -pgo=off -short -run '$(value RUN)' -timeout 15m $(or $(PACKAGES),./...)

test-exact: ## run the gate's exact checks: golden hashes, and no allocation in the steady state
	$(GO) test -run '^(TestGolden|TestSteadyState)' $(GOLDEN) ./bench

vet: ## run go vet, which also checks the assembly of both architectures
	set -e; for module in $(MODULES); do $(GO) vet -C $$module -pgo=off -tags interop,simulators ./...; done
	GOOS=linux GOARCH=arm64 $(GO) vet ./internal/simd
	GOOS=windows GOARCH=amd64 $(GO) vet $(PER_SYSTEM)
	GOOS=js GOARCH=wasm $(GO) vet ./cmd/playground

lint: $(GOLANGCI_LINT) ## run golangci-lint, after building it into .tools
	set -e; for module in $(MODULES); do (cd $$module && '$(abspath $(GOLANGCI_LINT))' run --config '$(CURDIR)/.golangci.yml' ./...); done

$(GOLANGCI_LINT):
	GOBIN='$(abspath $(@D))' $(GO) install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(LINT_VERSION)

lint-workflows: ## check the GitHub workflows with actionlint
	$(GO) run github.com/rhysd/actionlint/cmd/actionlint@$(ACTIONLINT_VERSION) .github/workflows/*.yml

generate: ## compile the SIMD kernels
	$(GO) generate ./internal/simd

check-generated: ## fail if the committed kernels are not what the generator makes
	set -e; copy=$$(mktemp -d); trap 'rm -rf "$$copy"' EXIT; \
	cp -R go.mod go.sum internal "$$copy"; \
	$(GO) generate -C "$$copy" ./internal/simd; \
	diff -rq internal/simd "$$copy/internal/simd" || { echo 'The generated kernels are stale: run make generate.'; exit 1; }

api: ## rewrite docs/api.txt, the listing of the public API that make test checks
	$(GO) test ./internal/apilist -run Listing -update

bench: build ## time the quick workloads, or those that match RUN=regexp
	./clast bench --run '$(value RUN)'

bench-peers: build .tools/bullet .tools/qhull .tools/jolt .tools/clast-0.1.0 | $(GDAL) ## score clast beside Bullet, Jolt, Qhull, GDAL and clast 0.1.0; takes RUN=regexp, ROUNDS=n and SIMD=list
	$(GO) run ./bench/peers -gdal $(GDAL)/bin -run '$(value RUN)' $(ROUNDS:%=-rounds %) $(SIMD:%=-simd %) $(PEERS_FLAGS)

.tools/bullet .tools/release: LIBRARY = bullet
.tools/qhull: LIBRARY = qhull_r
.tools/bullet .tools/qhull .tools/release: .tools/%: bench/peers/programs/%.cpp $(wildcard bench/peers/programs/*.h)
	mkdir -p $(@D)
	$(CXX) -O2 -Wall -o $@ $< $$(pkg-config --cflags --libs $(LIBRARY))

$(JOLT):
	micromamba create --yes --quiet --prefix '$(abspath $@)' --override-channels --channel conda-forge jolt-physics=$(JOLT_VERSION)

$(GDAL):
	micromamba create --yes --quiet --prefix '$(abspath $@)' --override-channels --channel conda-forge libgdal-core=$(GDAL_VERSION)

.tools/clast-0.1.0: bench/peers/programs/clast-0.1.0.patch
	set -e; tree=$$(mktemp -d); trap 'rm -rf "$$tree"' EXIT; \
	git archive -o "$$tree/source.tar" $(FIRST_RELEASE); \
	tar -x -f "$$tree/source.tar" -C "$$tree"; \
	git -C "$$tree" apply '$(abspath $<)'; \
	$(GO) build -C "$$tree" -trimpath -o '$(abspath $@)' ./cmd/clast

# Jolt's headers must see the options that the library was built with, which its JoltConfig.cmake lists.
.tools/jolt: bench/peers/programs/jolt.cpp bench/peers/programs/rocks.h | $(JOLT)
	$(CXX) -O2 -Wall -DNDEBUG -DJPH_SHARED_LIBRARY -DJPH_CROSS_PLATFORM_DETERMINISTIC -DJPH_OBJECT_STREAM \
		$(if $(filter x86_64,$(shell uname -m)),-mavx2 -mbmi -mpopcnt -mlzcnt -mf16c) -pthread \
		-o $@ $< -isystem $(JOLT)/include -L$(JOLT)/lib -Wl,-rpath,'$(abspath $(JOLT))/lib' -lJolt

record: PEERS_FLAGS = -record bench/record.txt
record: bench-peers ## rewrite bench/record.txt, and from it the figures of docs/performance.md and bench/README.md
	$(GO) run ./bench/publish

gate: test-exact ## fail if slower than BASE=ref; takes RUN=regexp, ROUNDS=n, and LONG=1 for the long workloads
	$(GO) tool gate -base '$(BASE)' -run '$(value RUN)' $(ROUNDS:%=-rounds %) $(LONG:%=-long=%)

trend: ## print ms per rock by commit, from the history of bench/record.txt
	@$(GO) run ./bench/trend

pictures: build ## redraw the manual's pictures, which needs ImageMagick, Tiled and Chromium
	docs/pictures/redraw

playground: ## build the gravel playground, a static site, into dist/playground
	$(GO) run ./cmd/playground dist/playground

profile: ## write CPU profiles of typical work to out/profiles
	$(GO) run ./profiles

pgo: ## refresh cmd/clast/default.pgo, the profile that guides the compiler
	$(GO) run ./profiles -merge cmd/clast/default.pgo

dist: ## build static binaries for every platform into dist, with their checksums
	rm -f dist/clast-*
	set -e; for platform in $(PLATFORMS); do \
		os=$${platform%-*}; \
		GOOS=$$os GOARCH=$${platform#*-} $(GO) build -trimpath \
			-ldflags '-s -w -X $(MODULE)/internal/version.release=$(VERSION)' \
			-o dist/clast-$$platform$$(GOOS=$$os $(GO) env GOEXE) ./cmd/clast; \
	done
	cd dist && $(SHA256) clast-* > SHA256SUMS

clean: ## remove what the other targets built
	rm -rf clast dist .tools

help: ## list the targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / {printf "%-16s %s\n", $$1, $$2}' $(MAKEFILE_LIST)
