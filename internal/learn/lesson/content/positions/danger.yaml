- id: edge
  task: escape
  history: [C6]
  show: B5
  board: |
    . . . . . . . . .
    . . . . . . . . .
    . O O . . . . . .
    ! Y . . . . . . .
    ! ! X . . . . . .
    . ! . X . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .

- id: ladder
  task: escape
  history: [B6]
  show: C4
  board: |
    . . . . . . . . .
    . . . . . . . . .
    . . . . X . X . .
    . . O . . . . . .
    . ! Y O . . . . .
    . ! ! . . . . . .
    . . . . . . X . .
    . . . . . . . . .
    . . . . . . . . .

- id: net
  task: escape
  history: [D4]
  show: E6
  board: |
    . . . . . . . . .
    . . X . . . . . .
    . . . . ! . . . .
    . . . ! ! O . . .
    . . ! ! Y O . . .
    . . . . O X X . .
    . . . . . X . . .
    . . . . . . . X .
    . . . . . . . . .

- id: too-late
  task: outcome
  goal: escape
  choices: [yes, no]
  answer: no
  history: [D6]
  board: |
    . . . . . . . . .
    . . . . . . . . .
    . . X . . . . . .
    . . . . . O . . .
    . . . . Y O . . .
    . . . O O X X . .
    . . . . . X . . .
    . . . . . . . . .
    . . . . . . . . .

- id: cut-behind
  task: escape
  history: [G9]
  show: E8
  board: |
    . . ! ! Y O . . .
    . . ! ! ! X O . .
    . . . . ! X O . .
    . . . X . X . O .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .

- id: capture-out
  task: escape
  history: [E4]
  board: |
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . O O . . . . .
    . O Y Y . . . . .
    . X O Y O . . . .
    . . ! . O . . . .
    . . . . . . . . .

- id: snapback
  task: escape
  history: [D6]
  board: |
    . . . . . . . . .
    . . . . . . . . .
    . O . . . . . . .
    . . O . O . . . .
    . O . Y O . . . .
    . X ! Y O . . . .
    . X O O . . . . .
    . X X . . . . . .
    . . X . . . . . .
