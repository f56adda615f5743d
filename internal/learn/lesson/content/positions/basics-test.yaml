- id: liberties
  task: count-liberties
  choices: [3, 4, 5, 6]
  from: liberties
  answer: 4
  board: |
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . Y O . . .
    . . O Y Y . . . .
    . . . O . . . . .
    . . . . . . . . .
    . . . . . . . . .

- id: capture
  task: capture
  from: capture
  board: |
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . X O O . .
    . . . X o X . . .
    . . . X o o ! . .
    . . . . X X O . .
    . . . . . . . . .
    . . . . . . . . .

- id: escape
  task: escape
  from: atari
  board: |
    . . . . . . . . .
    . . . . . . . . .
    . . . X O O O . .
    . . X O Y Y . . .
    . . . ! O O O . .
    . . . . . . . . .
    . . X . . . . . .
    . . . . . . . . .
    . . . . . . . . .

- id: forbidden
  task: find-forbidden
  from: suicide
  show: J1
  board: |
    . . . . . . X O .
    . . . . . . . X X
    . . . . . . . . .
    . . . . O . . . .
    . . . O ! O . . .
    . . . . O . . . .
    . X . . . . . . .
    O X O . . . . . O
    ! O . . . . . O !

- id: live
  task: live
  from: eyes
  board: |
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . O O O O O O O
    . . O x x x x x O
    . . O x . ! . x O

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
