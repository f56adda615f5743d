title: The ladder
summary: Atari after atari, all the way across the board.
steps:
  first:
    say: >-
      Put the marked stone in atari so that running gives it only two liberties, then do it
      again. The zigzag that follows is called a ladder. Chase it until you capture it.
    hint: Each time, play in front of the stone that has just run.
    right: That is a ladder. Once it starts, running only makes the loss bigger.
  long:
    say: >-
      A ladder can cross the whole board, and it can start from a group as well as a stone.
      Chase these two stones all the way, and capture them.
    hint: Choose the atari after which White has only two liberties.
    right: A long chase, and White never had a choice.
  breaker:
    say: >-
      A white stone in the ladder’s path is a ladder breaker: the running stones join it and
      gain liberties. Follow the zigzag with your eye. Can you catch the marked stone in a
      ladder?
    hint: The ladder runs diagonally, down and to the right.
    right: >-
      The breaker saves it. Never start a ladder that does not work: it leaves you full of
      weak points.
  misses:
    say: >-
      Not every stone in the distance is a breaker. Read this ladder step by step, without
      touching the board. Can you catch the marked stone?
    hint: Follow the diagonal from the marked stone, and see whether it touches White.
    right: The ladder passes them by. Reading ladders is the best exercise there is.
  direction:
    say: >-
      Here you could start a ladder in either of two directions. One of them runs into a white
      stone. Choose the other, and capture.
    hint: Drive it towards the upper right.
    right: Always look along the ladder before you choose your atari.
  do-not-run:
    say: >-
      Now your own stone is in atari, and White is hoping for a ladder. You have two other
      stones on the board. If you run, do you get away?
    hint: Read the zigzag towards the lower left, and see whether it touches a black stone.
    right: >-
      Let it go, and play somewhere useful. One stone is a small loss, and a whole ladder is a
      big one.
