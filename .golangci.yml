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

    # The order of imports, which docs/architecture.md draws. Each rule names a layer, and denies it to
    # all that is not in that layer or above it. So a new package starts at the bottom. Tests are exempt.
    depguard:
      rules:
        bench:
          files: [&tests "!$test", &tools "!${base-path}/{cmd,bench,profiles,internal/*test}/**"]
          deny:
            - {pkg: github.com/clast-rocks/clast/bench}
        run:
          files: [*tests, *tools, &run "!${base-path}/core/{,internal/}run/*.go"]
          deny:
            - {pkg: github.com/clast-rocks/clast/core/run}
        jobs:
          files: [*tests, *tools, *run, &jobs "!${base-path}/core/{,internal/}{merge,dataset,fieldfiles,fitfiles,sonarfiles,shard}/*.go"]
          deny:
            - {pkg: github.com/clast-rocks/clast/core/internal/merge}
            - {pkg: github.com/clast-rocks/clast/core/internal/dataset}
            - {pkg: github.com/clast-rocks/clast/core/internal/fieldfiles}
            - {pkg: github.com/clast-rocks/clast/core/internal/fitfiles}
            - {pkg: github.com/clast-rocks/clast/core/internal/sonarfiles}
            - {pkg: github.com/clast-rocks/clast/core/internal/shard}
        files:
          files: [*tests, *tools, *run, *jobs, &files "!${base-path}/core/{,internal/}{workspace,fit,export,coco,forecast,manifest}/*.go"]
          deny:
            - {pkg: github.com/clast-rocks/clast/core/internal/workspace}
            - {pkg: github.com/clast-rocks/clast/core/internal/fit$}
            - {pkg: github.com/clast-rocks/clast/core/internal/export}
            - {pkg: github.com/clast-rocks/clast/core/internal/coco}
            - {pkg: github.com/clast-rocks/clast/core/internal/forecast}
            - {pkg: github.com/clast-rocks/clast/core/manifest}
        tiles:
          files: [*tests, *tools, *run, *jobs, *files, &tiles "!${base-path}/core/{,internal/}{field,sonar,view}/*.go"]
          deny:
            - {pkg: github.com/clast-rocks/clast/core/field}
            - {pkg: github.com/clast-rocks/clast/core/sonar}
            - {pkg: github.com/clast-rocks/clast/core/internal/view}
        nearby:
          files: [*tests, *tools, *run, *jobs, *files, *tiles, &nearby "!${base-path}/core/{,internal/}{nearby,heightfield}/*.go"]
          deny:
            - {pkg: github.com/clast-rocks/clast/core/internal/nearby}
            - {pkg: github.com/clast-rocks/clast/core/internal/heightfield}
        plan:
          files: [*tests, *tools, *run, *jobs, *files, *tiles, *nearby, &plan "!${base-path}/core/{,internal/}plan/*.go"]
          deny:
            - {pkg: github.com/clast-rocks/clast/core/internal/plan}
        settle:
          files: [*tests, *tools, *run, *jobs, *files, *tiles, *nearby, *plan, &settle "!${base-path}/core/{,internal/}settle/*.go"]
          deny:
            - {pkg: github.com/clast-rocks/clast/core/internal/settle}
        rocks:
          files: [*tests, *tools, *run, *jobs, *files, *tiles, *nearby, *plan, *settle, &rocks "!${base-path}/core/{,internal/}{seat,place,scour,generated,bed}/*.go"]
          deny:
            - {pkg: github.com/clast-rocks/clast/core/internal/seat}
            - {pkg: github.com/clast-rocks/clast/core/internal/place}
            - {pkg: github.com/clast-rocks/clast/core/internal/scour}
            - {pkg: github.com/clast-rocks/clast/core/internal/generated}
            - {pkg: github.com/clast-rocks/clast/core/bed}
        scene:
          files: [*tests, *tools, *run, *jobs, *files, *tiles, *nearby, *plan, *settle, *rocks, &scene "!${base-path}/core/{,internal/}scene/*.go"]
          deny:
            - {pkg: github.com/clast-rocks/clast/core/scene}
        core:
          files: [*tests, *tools, &core "!${base-path}/core/**"]
          deny:
            - {pkg: github.com/clast-rocks/clast/core}
        hull:
          files: [*tests, *tools, *core]
          deny:
            - {pkg: github.com/clast-rocks/clast/hull}
        file-formats:
          files: [*tests, "${base-path}/{hull/**,mesh/*.go,raster/*.go}"]
          deny:
            - {pkg: github.com/clast-rocks/clast/mesh/}
            - {pkg: github.com/clast-rocks/clast/raster/}
            - {pkg: github.com/clast-rocks/clast/internal/rasterfile}
        raster:
          files: [*tests, "${base-path}/{hull,mesh,internal/simd}/**"]
          deny:
            - {pkg: github.com/clast-rocks/clast/raster}
        simd:
          files: [*tests, "${base-path}/internal/simd/**"]
          deny:
            - {pkg: github.com/clast-rocks/clast/mesh}

  exclusions:
    rules:
      # Closing a file that was only read cannot lose anything; files that are written close explicitly.
      - {linters: [errcheck], source: '^\s*defer .*\.Close\(\)'}
      - {linters: [errcheck], path: _test\.go, source: '^\s*defer os\.RemoveAll'}
