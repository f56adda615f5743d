- id: connect-and-die
  task: capture
  show: G1
  board: |
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . O . . . X . .
    . . . . . . . . .
    . . . O X . . . .
    . O . O X X X . .
    . . O O X Q Q X .
    . . O . O ! ! X .

- id: bamboo
  task: capture
  show: G4
  board: |
    . . . . . . . . .
    . . . . . . . . .
    . . . . . O X . .
    . . . O O ! X . .
    . . . O X O O X .
    . . . . X ! ! X .
    . . . . X Q Q X .
    . . . . . X X . .
    . . . . . . . . .

- id: one-leg
  task: capture
  board: |
    X . . . . . . . .
    . X X . . . . . .
    Q Q X X . . . . .
    . Q X . . . . . .
    ! X O O O . . . .
    . Q X . . . . . .
    Q Q X X . . . . .
    . X X . . . . . .
    X . . . . . . . .

- id: three
  task: kill
  board: |
    . X o o ! . . o X
    . X o . . . . o X
    . X X o o o o o X
    . X X X X X X X X
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .

- id: own
  task: escape
  board: |
    . O X ! X ! X . .
    . O Y . ! ! X X .
    . . O O ! . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
