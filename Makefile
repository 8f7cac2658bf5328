# A front for CMake. Each target first installs whatever it needs.

BUILD ?= build
GAME ?= chess
PREFIX ?= /usr/local
JOBS ?= $(shell getconf _NPROCESSORS_ONLN 2>/dev/null || echo 2)
CMAKE_FLAGS ?=
BENCH_FLAGS ?=
FUZZ_FLAGS ?=

configure = cmake -S . -B "$(BUILD)" $(CMAKE_FLAGS) >/dev/null
compile = MAKEFLAGS=--no-print-directory cmake --build "$(BUILD)" --parallel $(JOBS) --target

.PHONY: all play test bench bench-play fuzz lint install package clean
.NOTPARALLEL:

all:
	@scripts/install-deps build
	@$(configure)
	@$(compile) rookery

play: all
	@"$(BUILD)/rookery" play "$(GAME)"

test:
	@scripts/install-deps test
	@$(configure)
	@$(compile) rookery_tests
	@ctest --test-dir "$(BUILD)" --verbose --no-tests=error

bench: all
	@scripts/install-deps bench
	@for peer in fairy-stockfish stockfish sjaakii; do scripts/install-deps $$peer || true; done
	@$(compile) playouts
	@bench/run --binary "$(BUILD)/rookery" $(BENCH_FLAGS)

bench-play: all
	@scripts/install-deps bench
	@for peer in fairymax sjaakii; do scripts/install-deps $$peer || true; done
	@$(compile) umpire
	@bench/matches --binary "$(BUILD)/rookery" $(BENCH_FLAGS)

fuzz: override BUILD = build-fuzz
fuzz:
	@scripts/install-deps fuzz
	@$(configure) -DCMAKE_C_COMPILER=clang -DROOKERY_FUZZ=ON -DROOKERY_SANITIZE=ON
	@$(compile) fuzzers
	@scripts/fuzz "$(BUILD)" $(FUZZ_FLAGS)

lint:
	@scripts/install-deps lint
	@$(configure)
	@JOBS=$(JOBS) scripts/lint "$(BUILD)"

install:
	@scripts/install-deps build
	@$(configure) -DCMAKE_INSTALL_PREFIX:PATH="$(PREFIX)"
	@$(compile) installable
	@DESTDIR="$(DESTDIR)" cmake --install "$(BUILD)"
	@if [ -z "$(DESTDIR)" ] && [ "$$(id -u)" -eq 0 ]; then ldconfig 2>/dev/null || true; fi

package:
	@scripts/install-deps package
	@$(configure) -DCMAKE_INSTALL_PREFIX:PATH=/usr
	@$(compile) installable
	@cd "$(BUILD)" && cpack && cpack --config CPackSourceConfig.cmake

clean:
	rm -rf "$(BUILD)" build-sanitize build-fuzz
