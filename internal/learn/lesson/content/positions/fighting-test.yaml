- id: squeeze
  task: capture
  from: squeeze
  board: |
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . ! . . . . .
    . . X Q . . X . .
    . . X Q X O X . .
    . . X X O X . . .
    . . . . . . . . .

- id: placement
  task: kill
  from: placement
  board: |
    . X . . . ! . . X
    . X o o o . o o X
    . X X o o o o o X
    . X X X X X X X X
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .

- id: race
  task: race
  from: eye-races
  board: |
    . . . . . O O * *
    . . . . . O Y ! *
    . . . . . O Y * X
    . . . . . O Y Y *
    . . . . . X Q Q Q
    . . . . . X * * *
    . . . . . X X X X
    . . . . . . . . .
    . . . . . . . . .

- id: link
  task: connect
  from: linking
  board: |
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . O O O O O O O O
    . X Y * X * * Y X
    . X * * * ! X X X

- id: threat
  task: threat
  goal: kill
  from: ko-threats
  history: [D8]
  board: |
    . . O X . . . . .
    . O X . X . . . .
    . . O X . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . X X X X X X
    . . X X Q Q Q Q X
    . . X Q Q ! . Q X
    . . X Q . ! Q Q X

- id: size
  task: endgame
  from: move-size
  board: |
    X O O ! O O .
    X X X X O . .
    . X X * O O .
    . . . X O . O
    . X X X O . .
    . X O O O O .
    . X * X O . .

- id: play
  task: game
  game: ranked
  board: |
    . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . .
