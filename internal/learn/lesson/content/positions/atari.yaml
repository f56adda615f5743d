- id: give
  task: atari
  path: true
  board: |
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . X . . . .
    . . . X Q ! . . .
    . . . . ! . . O .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .

- id: spot
  task: find-atari
  board: |
    . . . . . . . . .
    . . . . . . O . .
    . . X . . O x O .
    . X o X . . . . .
    . . . . X . . . .
    . . . O O X . . .
    . . O x x O . . .
    . . . . O . X . .
    . . . . . . . . .

- id: extend
  task: escape
  path: true
  board: |
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . X . .
    . . . . O . . . .
    . . . O Y O . . .
    . . . . ! . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .

- id: join-friends
  task: escape
  board: |
    . . . . . . . . .
    . . . . . . . . .
    . . . O O . . . .
    . . O Y Y O . . .
    . . . O ! O . . .
    . . . X X . . . .
    . . . . . . X . .
    . . . . . . . . .
    . . . . . . . . .

- id: by-capturing
  task: escape
  path: true
  board: |
    . . . . . . . . .
    . . . . . . . . .
    . . . . O X . . .
    . . . O Y O X . .
    . . O . . ! . . .
    . . . . O . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .

- id: take-first
  task: escape
  board: |
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . O .
    . . . . . . . . .
    . . . . X ! . . .
    . . . X O O X . .
    . . . O Y Y O . .
    . . . . O . . . .

- id: atari-go
  task: game
  path: true
  game: atari
  board: |
    . . . . . . .
    . . . . . . .
    . . . X . . .
    . . X O X . .
    . . . . O . .
    . . . . . . .
    . . . . . . .
