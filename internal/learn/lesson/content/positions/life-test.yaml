- id: live
  task: live
  from: life-and-death
  board: |
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . O O
    . . . . . . O O .
    . . . . . . O x !
    . . . . . . O x .
    . . . . . . O x x
    . . . . . . O x .

- id: kill
  task: kill
  from: big-eyes
  board: |
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . X X X X X . .
    . X X o o o X X .
    . X o o . o o X .
    . X o . ! . o X .

- id: false
  task: kill
  from: eyes
  board: |
    . o X . . . . . .
    o o X . . . . . .
    o o X . . . . . .
    . o X . . . . . .
    O ! X . . . . . .
    X X X . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .

- id: status
  task: status
  from: big-eyes
  choices: [alive, dead, unsettled]
  answer: alive
  board: |
    . . . . . . . . .
    . . . . . X X X X
    . . . . . X Q Q Q
    . . . . . X Q . .
    . . . . . X Q Q .
    . . . . . X X Q .
    . . . . . . X Q Q
    . . . . . . X X X
    . . . . . . . . .

- id: race
  task: race
  from: race
  board: |
    . . . . . . . . .
    . . . . . . X X X
    . . . . . . X ! !
    . . . . . . X Q Q
    . . . . . . O Y Q
    . . . . . . O Y *
    . . . . . . O Y Y
    . . . . . . O * *
    . . . . . . O O O

- id: endgame
  task: endgame
  from: endgame
  board: |
    . X O * O O .
    . X X X O . .
    . . . X O . O
    . X . X O O .
    . . X X O . .
    X X X X X O O
    X O O O ! O .

- id: which
  task: pick
  from: which-stones
  letters: [D4, F8]
  history: [E6]
  board: |
    . . . . . . . . .
    . . O O X ! . . .
    . . X X O . . . .
    . . X O . O . . .
    . X O X . . O . .
    . X O . X X . . .
    . . X . O X O O .
    . . . . . X O . .
    . . . . . . . . .

- id: border
  task: pick
  from: borders
  letters: [D2, E8, E3]
  history: [B4]
  board: |
    . . . . . . . . .
    . . . . ! . . . .
    . . X . . O . . .
    . X . X . . O . .
    . O X . O . . O .
    . . O O . . X X .
    . . . . . X . . .
    . . . . O X . . .
    . . . . . . . . .

- id: play
  task: game
  game: ranked
  board: |
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
