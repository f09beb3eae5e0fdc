version: "2"

run:
  build-tags: [interop]
  relative-path-mode: cfg
  allow-parallel-runners: true

issues:
  max-issues-per-linter: 0
  max-same-issues: 0

formatters:
  enable: [gofmt, goimports]
  settings:
    goimports:
      local-prefixes: [github.com/clast-rocks/clast]

linters:
  default: standard # errcheck, govet, ineffassign, staticcheck, unused
  enable:
    - asciicheck
    - bidichk
    - copyloopvar
    - depguard
    - durationcheck
    - errname
    - errorlint
    - gocheckcompilerdirectives
    - gochecknoinits # start-up must stay instant
    - gocritic
    - godox
    - makezero
    - mirror
    - misspell
    - nilerr
    - nolintlint
    - reassign
    - revive
    - unparam
    - usestdlibvars
    - usetesting
    - wastedassign
    # Not unconvert: float32(a*b) is how a product is kept from fusing with a sum.

  settings:
    errcheck:
      exclude-functions: [fmt.Fprint, fmt.Fprintf, fmt.Fprintln] # messages, and writers that keep their error
    gocritic:
      disabled-checks: [appendAssign] # x := append(scratch[:0], …) is how buffers are reused
    staticcheck:
      checks: [all, -ST1000, -ST1003, -ST1016, -ST1020, -ST1021, -ST1022, -QF1008] # revive has the ST ones
    nolintlint:
      require-explanation: true
      require-specific: true
    revive:
      rules:
        - name: blank-imports
        - name: context-as-argument
          arguments: [{allowTypesBefore: "*testing.T,*testing.B,testing.TB"}]
        - name: dot-imports
        - name: error-return
        - name: error-strings
        - name: errorf
        - name: exported
          arguments: [disableStutteringCheck]
        - name: increment-decrement
        - name: indent-error-flow
        - name: package-comments
        - name: range
        - name: receiver-naming
        - name: superfluous-else
        - name: unreachable-code
        - name: unused-parameter
        - name: var-declaration
        - name: var-naming

    # cmd/clast > bench > core/run > the rest of core > hull, raster > mesh > internal/simd
    # A package may import anything to its right, and nothing to its left. Tests may look further.
    depguard:
      rules:
        core:
          files: ["${base-path}/core/**", "!$test"]
          deny:
            - {pkg: github.com/clast-rocks/clast/bench, desc: the library knows nothing of its benchmarks}
            - {pkg: github.com/clast-rocks/clast/profiles, desc: the library knows nothing of its benchmarks}
        below-run:
          files: ["${base-path}/core/**", "!${base-path}/core/run/**", "!$test"]
          deny:
            - {pkg: github.com/clast-rocks/clast/core/run, desc: a run drives the rest of core}
        scene:
          files: ["${base-path}/core/scene/**", "!$test"]
          deny:
            - {pkg: github.com/clast-rocks/clast/core/, desc: a scene knows nothing of geometry}
            - {pkg: github.com/clast-rocks/clast/hull, desc: a scene knows nothing of geometry}
            - {pkg: github.com/clast-rocks/clast/mesh, desc: a scene knows nothing of geometry}
        hull:
          files: ["${base-path}/hull/**", "!$test"]
          deny:
            - {pkg: github.com/clast-rocks/clast/core, desc: hull stands on mesh alone}
            - {pkg: github.com/clast-rocks/clast/bench, desc: hull stands on mesh alone}
            - {pkg: github.com/clast-rocks/clast/profiles, desc: hull stands on mesh alone}
            - {pkg: github.com/clast-rocks/clast/raster, desc: hull stands on mesh alone}
        raster:
          files: ["${base-path}/raster/**", "!$test"]
          deny:
            - {pkg: github.com/clast-rocks/clast/core, desc: raster stands on mesh alone}
            - {pkg: github.com/clast-rocks/clast/bench, desc: raster stands on mesh alone}
            - {pkg: github.com/clast-rocks/clast/profiles, desc: raster stands on mesh alone}
            - {pkg: github.com/clast-rocks/clast/hull, desc: raster stands on mesh alone}
        mesh:
          files: ["${base-path}/mesh/**", "!$test"]
          deny:
            - {pkg: github.com/clast-rocks/clast/core, desc: mesh is the lowest public package}
            - {pkg: github.com/clast-rocks/clast/bench, desc: mesh is the lowest public package}
            - {pkg: github.com/clast-rocks/clast/profiles, desc: mesh is the lowest public package}
            - {pkg: github.com/clast-rocks/clast/hull, desc: mesh is the lowest public package}
            - {pkg: github.com/clast-rocks/clast/raster, desc: mesh is the lowest public package}
        simd:
          files: ["${base-path}/internal/simd/**", "!$test"]
          deny:
            - {pkg: github.com/clast-rocks/clast/core, desc: kernels know nothing of their callers}
            - {pkg: github.com/clast-rocks/clast/bench, desc: kernels know nothing of their callers}
            - {pkg: github.com/clast-rocks/clast/profiles, desc: kernels know nothing of their callers}
            - {pkg: github.com/clast-rocks/clast/hull, desc: kernels know nothing of their callers}
            - {pkg: github.com/clast-rocks/clast/raster, desc: kernels know nothing of their callers}
            - {pkg: github.com/clast-rocks/clast/mesh, desc: kernels know nothing of their callers}

  exclusions:
    rules:
      # Closing a file that was only read cannot lose anything; files that are written close explicitly.
      - {linters: [errcheck], source: '^\s*defer .*\.Close\(\)'}
      - {linters: [errcheck], path: _test\.go, source: '^\s*defer os\.RemoveAll'}
