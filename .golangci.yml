version: "2"
linters:
  default: standard
  enable: [bodyclose, depguard, errorlint, forbidigo, misspell, unconvert, unparam]
  settings:
    # The layers from the top down, as docs/internals/architecture.md draws them. Each rule
    # denies a package to all but the folders that it names. A new folder is thus at the
    # bottom until it is named. Tests, cmd, tools and train are wiring, and may import any.
    depguard:
      rules:
        http:
          files: [&code "${config-path}/{board,game,sgf,internal}/**", "!$test", "!**/internal/front/**"]
          deny: [{ pkg: net/http, desc: only a front door knows HTTP }]
        front:
          files: [*code, "!$test", "!**/internal/front/**"]
          deny: [{ pkg: tengen/internal/front, desc: imports point down }]
        app:
          files: [*code, "!$test", "!**/internal/{front,app}/**"]
          deny: [{ pkg: tengen/internal/app, desc: imports point down }]
        play:
          files: [*code, "!$test", "!**/internal/{front,app,play}/**"]
          deny: [{ pkg: tengen/internal/play/, desc: imports point down }]
        learn:
          files: [*code, "!$test", "!**/internal/{front,app,play,learn}/**"]
          deny: [{ pkg: tengen/internal/learn, desc: imports point down }]
        contest:
          files: [*code, "!$test", "!**/internal/{front,play/bots,contest}/**"]
          deny:
            - { pkg: tengen/internal/contest, desc: app runs where there are no other programs }
            - { pkg: tengen/internal/play/bots, desc: app is handed its bots }
        store:
          files: [*code, "!$test", "!**/internal/{app,store}/**"]
          deny: [{ pkg: tengen/internal/store$, desc: only app opens what is stored }]
        saved:
          files: [*code, "!$test", "!**/internal/{front,app,play,learn,store}/**"]
          deny: [{ pkg: tengen/internal/store/saved, desc: imports point down }]
        player:
          files: [*code, "!$test", "!**/internal/{front,app,play,learn,contest,player}/**"]
          deny: [{ pkg: tengen/internal/player, desc: imports point down }]
        judge:
          files: [*code, "!$test", "!**/internal/{front,app,play,learn,contest,player,judge}/**"]
          deny: [{ pkg: tengen/internal/judge, desc: imports point down }]
        protocol:
          files: [*code, "!$test", "!**/internal/{front,judge}/**"]
          deny: [{ pkg: tengen/internal/protocol, desc: imports point down }]
        engine:
          files: [*code, "!$test", "!**/internal/{front,app,play,learn,contest,store,player,judge,protocol,engine}/**"]
          deny: [{ pkg: tengen/internal/engine, desc: imports point down }]
        atarigo:
          files: [*code, "!$test", "!**/internal/{front,app,play,learn,contest,player,atarigo}/**"]
          deny: [{ pkg: tengen/internal/atarigo, desc: imports point down }]
        public:
          files: ["${config-path}/{board,game,sgf}/**", "!$test"]
          list-mode: lax
          allow: [tengen/internal/ruleset]
          deny: [{ pkg: tengen/internal, desc: the public packages are the lowest }]
    forbidigo:
      forbid:
        - pattern: ^(fmt\.Print(f|ln)?|os\.Stdout)$
          msg: write to stdout, which notices a failure
        - pattern: ^os\.(WriteFile|Create)$
          msg: use safefile, which replaces a file whole or not at all
  exclusions:
    presets: [std-error-handling]
    rules:
      - path: _test\.go$|^tools/|^train/|/gen/
        linters: [forbidigo]
formatters:
  enable: [gofmt]
