- id: one-stone
  task: find-liberties
  path: true
  board: |
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . ! . . . .
    . . . ! Y ! . . .
    . . . . ! . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .

- id: side
  task: find-liberties
  board: |
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . !
    . . . . . X . ! Q
    . . . . . . . . !
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .

- id: corner
  task: count-liberties
  choices: [1, 2, 3, 4]
  answer: 2
  board: |
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . O . . . . .
    . . . . . . . . .
    Y . . . . . . . .

- id: group
  task: find-liberties
  path: true
  cover: true
  board: |
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . ! O . . . .
    . . ! Y Y O . . .
    . . . ! Y ! . . .
    . . . . ! . . . .
    . . . . . . . . .
    . . . . . . . . .

- id: diagonal
  task: count-liberties
  choices: [2, 3, 5, 6]
  answer: 2
  board: |
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . O . . . . .
    . . O Y . . . . .
    . . . . X X . . .
    . . . . . O . . .
    . . . . . . . . .
    . . . . . . . . .

- id: crowded
  task: count-liberties
  choices: [2, 3, 4, 5]
  answer: 3
  board: |
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . X Q . . O .
    . . . X Q X X . .
    . . . . Q Q X . .
