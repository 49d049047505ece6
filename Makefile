# A thin front on CMake. docs/architecture.md lists the targets.

BUILD ?= build
PREFIX ?= /usr/local
CMAKE_FLAGS ?=
FUZZ_SECONDS ?= 20
SANITIZERS ?= address,undefined
TESTS ?= .
JOBS ?= $(shell nproc)
export JUDGE_TESTS_DOTNET = $(abspath $(BUILD))/dotnet
export JUDGE_TESTS_KOTLIN = $(abspath $(BUILD))/kotlin
export JUDGE_TESTS_NGINX = $(abspath $(BUILD))/nginx

configure = cmake -S . -B $(1) -G Ninja --log-level=WARNING $(CMAKE_FLAGS)
compile = cmake --build $(1) --parallel $(JOBS)
# Many tests wait for programs that sleep, so two share each core.
test_in = $(call compile,$(1)) --target tests && \
	ctest --test-dir $(1) --parallel $$((2 * $(JOBS))) -R '$(TESTS)' $(2) \
		--output-on-failure --no-tests=error && \
	awk '/^skipped: / {print} /^[0-9]+ passed, / {p += $$1; f += $$3; s += $$5} \
		END {print p " passed, " f " failed, " s " skipped"}' $(1)/Testing/Temporary/LastTest.log

.PHONY: all run test test-long lint sanitize fuzz bench install package clean install-basic \
	install-all
.NOTPARALLEL:

all: install-basic
	$(call configure,$(BUILD))
	$(call compile,$(BUILD))

run: all
	$(BUILD)/bin/judge run

# A suite that TESTS names runs even if it is long.
test: all
	@$(call test_in,$(BUILD),$(if $(filter .,$(TESTS)),--label-exclude long))

test-long: all
	@$(call test_in,$(BUILD),--label-regex long)

lint: install-all
	$(call configure,$(BUILD)/lint) -DCMAKE_CXX_COMPILER=clang++ -DJUDGE_FUZZERS=ON \
		-DJUDGE_UNITY_BUILD=OFF -DCMAKE_DISABLE_PRECOMPILE_HEADERS=ON
	.ci/lint $(BUILD)/lint

# A finding must not pass for the exit code of a failed solution.
sanitize: export ASAN_OPTIONS = exitcode=99
sanitize: export UBSAN_OPTIONS = exitcode=99
sanitize: export TSAN_OPTIONS = exitcode=99 halt_on_error=1
sanitize: install-basic
	$(call configure,$(BUILD)/sanitize) -DJUDGE_SANITIZERS=$(SANITIZERS)
	@$(call test_in,$(BUILD)/sanitize)

fuzz: install-all
	$(call configure,$(BUILD)/fuzz) -DCMAKE_CXX_COMPILER=clang++ -DJUDGE_FUZZERS=ON \
		-DJUDGE_SANITIZERS=address,undefined,fuzzer-no-link -DJUDGE_FUZZ_SECONDS=$(FUZZ_SECONDS)
	$(call compile,$(BUILD)/fuzz) --target fuzz

bench: all
	$(call compile,$(BUILD)) --target benchmarks
	PYTHONPATH=judge/tests python3 judge/benchmarks/main.py $(BUILD) $(BENCH_FLAGS)

install: all
	DESTDIR="$(DESTDIR)" cmake --install $(BUILD) --prefix "$(PREFIX)"

package: all
	cpack --config $(BUILD)/CPackConfig.cmake

clean:
	rm -rf $(BUILD)

install-basic:
	@.ci/install-packages basic

install-all:
	@.ci/install-packages full
	@.ci/install-from-conda "$(JUDGE_TESTS_DOTNET)" dotnet-sdk dotnet
	@.ci/install-from-conda "$(JUDGE_TESTS_KOTLIN)" kotlin kotlinc
	@.ci/install-from-conda "$(JUDGE_TESTS_NGINX)" nginx nginx
