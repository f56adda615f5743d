- id: hane
  task: kill
  from: hane
  show: J7
  board: |
    . . . X . o . ! .
    . . . X X o o o .
    . . . . X o o o !
    . . . . X X X X .
    . . . . . . . X X
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .

- id: race
  task: race
  from: race-liberties
  board: |
    * O O . . . . . .
    * * O . . . . . .
    * Y O . . . . . .
    ! Y O . . . . . .
    Q Q X . . . . . .
    * Q X . . . . . .
    Q Q X . . . . . .
    X X X . . . . . .
    . . . . . . . . .

- id: throw-in
  task: kill
  from: throw-in
  board: |
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    X X X X X X X X .
    o o o o o o X X .
    . o o o X ! . X .

- id: short
  task: kill
  from: shortage
  board: |
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    X X X X X X X X .
    X X o o o o X X .
    X o o o . . o X .
    X . . . ! o o X .

- id: sente
  task: endgame
  from: sente
  board: |
    . . . O . . .
    O O . . . O .
    * O O O O O O
    O ! X X O O X
    O X X . X O *
    O X . X X X X
    O X . . . . .

- id: weak
  task: pick
  from: weak-groups
  letters: [B9, F10]
  history: [E11]
  board: |
    . . . . . . . . . . . . .
    . . X X O . . . . . . . .
    . . X O . X . . . . . . .
    . . . O . . . . . X . . .
    . ! . . . . . . . . . . .
    . . O . . . . . . . . . .
    . . . . . . . . . . . . .
    . . . . . . . . . . . . .
    . . . . . . . . . . . . .
    . . . X . . . . . O . . .
    . . . . . . . . . . . . .
    . . . . . . . . . . . . .
    . . . . . . . . . . . . .

- id: settled
  task: pick
  from: threats
  letters: [B10, G12]
  history: [G11]
  board: |
    . . . . . . . . . . . . .
    . . . . X X . . . . . . .
    . . X X O O . . O X . . .
    . ! O O . . . . O . X . .
    . . . . . . . . . . . . .
    . . . . . . . . . . X . .
    . . . . . . . . . . . . .
    . . . . . . . . . . . . .
    . . . . . . . . . . . . .
    . . . O . . . . . X . . .
    . . . . . . O . . . . . .
    . . . . . . . . . . . . .
    . . . . . . . . . . . . .

- id: play
  task: game
  game: ranked
  board: |
    . . . . . . . . . . . . .
    . . . . . . . . . . . . .
    . . . . . . . . . . . . .
    . . . . . . . . . . . . .
    . . . . . . . . . . . . .
    . . . . . . . . . . . . .
    . . . . . . . . . . . . .
    . . . . . . . . . . . . .
    . . . . . . . . . . . . .
    . . . . . . . . . . . . .
    . . . . . . . . . . . . .
    . . . . . . . . . . . . .
    . . . . . . . . . . . . .
