- id: straight
  task: count-liberties
  choices: [6, 7, 8]
  answer: 8
  board: |
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . Y Y Y . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .

- id: triangle
  task: count-liberties
  choices: [6, 7, 8]
  answer: 7
  board: |
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . Y Y . . .
    . . . . Y . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .

- id: dumpling
  task: count-liberties
  choices: [4, 5, 6, 8]
  answer: 4
  board: |
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . Y Y O . .
    . . . . Y Y O . .
    . . . . O O . . .
    . . . . . . . . .
    . . . . . . . . .

- id: head
  task: capture
  board: |
    . . . . . . . . .
    . . . . . . . . .
    . X . . . . . . .
    . Q X . . . . . .
    . Q X . . . . . .
    . ! . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .

- id: eye
  task: live
  board: |
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . O O O
    . . . . . O O . .
    . . . . . O x ! x
    . . . . . O x . x
    . . . . . O O x x
    . . . . . . O x .

- id: solid
  task: connect
  board: |
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . X X . O . . .
    . O * Y O O O . .
    . * * ! Y . . . .
    . O O O X X . . .
    . . . . . . . . .
    . . . . . . . . .
