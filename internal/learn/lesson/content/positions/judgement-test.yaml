- id: corner
  task: status
  from: corner-shapes
  choices: [alive, dead, unsettled]
  answer: unsettled
  board: |
    . . . X . Q . . .
    . . . X X Q . . .
    . . . . X Q Q Q .
    . . . . X X X X .
    . . . . . . . X X
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .

- id: give-up
  task: live
  from: sacrifice
  board: |
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . O O O O O O O O
    . O . O X ! x x x
    . O O X . . . x .

- id: side
  task: kill
  from: side-shapes
  board: |
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . X X X X X X X X
    . X X o o o o X X
    . X . o . . o o X
    . X . . . ! . o X

- id: ko
  task: kill
  expect: ko
  from: ko-life
  board: |
    . . . . . X o . .
    . . . . . X o o !
    . . . . . X o o .
    . . . . . X . o o
    . . . . . X X X o
    . . . . . . X X X
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .

- id: race
  task: race
  from: eye-races
  board: |
    . . O * Y Q Q * !
    . . O * Y Q Q Q *
    . . O * Y Y Q Q Q
    . . O O O O X X X
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .

- id: ahead
  task: ahead
  answer: white
  from: estimate
  choices: [black, close, white]
  history: [D8]
  board: |
    . . . . . . . . . . . . .
    . . . . X X X . X . . . .
    . . X X O O O O O X . . .
    . . O O . . . . . X . . .
    . . . . . . . . . . . . .
    . . . . . . . . . . . . .
    . . . . . X . . . . . O .
    . . . O . . . . . . X O .
    . . . . X . . . . . X X O
    . . O O X . X X X X X O .
    . . . . O X . O O O O O .
    . . . . O X . . . . . . .
    . . . . . . . . . . . . .

- id: reduce
  task: pick
  from: reduce
  letters: [E2, H4, M7]
  history: [G5]
  board: |
    . . . . . . . . . . . . .
    . . . . . . . . . . . . .
    . . . . . X . X . . . . .
    . . . X . . . . . X . . .
    . . . . . . . . . . . . .
    . . X X . . . . . X X . .
    . . . . . . . . . . . ! .
    . . O O . . . . . O O . .
    . . . . . . . . . . . . .
    . . O . . . . . . . O . .
    . . . O . . O . . O . . .
    . . . . . . . . . . . . .
    . . . . . . . . . . . . .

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
