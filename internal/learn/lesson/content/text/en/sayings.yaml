title: Five sayings
summary: Old advice for your first games.
steps:
  gold:
    say: >-
      “Corners are gold, sides are silver, the centre is grass.” Each of these three walls
      surrounds four points. How many stones did it take in the corner, on the side and in the
      centre?
    hint: Count the stones round each block of four empty points.
    right: >-
      The same territory costs twice as much in the centre as in the corner, where the edges
      are free walls.
    wrong: >-
      Count again: the edge of the board needs no stones.
    choices:
      same: 6, 6 and 6
      corner: 4, 6 and 8
      centre: 8, 6 and 4
  corners-first:
    say: >-
      “Corners first, then enclose or approach them, then extend along the sides.” Corners are
      cheapest to surround, because two edges are free walls. Take an empty one, on the third
      or fourth line from both edges.
    hint: Count the edge itself as the first line.
    right: >-
      A fine opening move: close enough to hold the corner, and far enough out to grow.
    wrong: White takes an empty corner instead. Aim for the third or fourth line from both edges.
  approach:
    say: >-
      The corners are taken, but one stone does not hold a corner. Look at the two at the top:
      enclose yours with a second stone, or approach White’s. Stay on the third or fourth
      line, a short jump away on the open side.
    hint: From your upper left stone, go two points down and one to the left.
    right: >-
      Good. An enclosure turns a corner into territory, and an approach stops White from doing
      the same.
    wrong: >-
      White encloses or approaches a corner instead. Try a short jump from one of the two top
      stones, on its open side.
  extend:
    say: >-
      All four corners are enclosed, so the sides come next. Play in the middle of any side,
      on the third or fourth line. It widens your area and narrows White’s.
    hint: Halfway between a black corner and a white one.
    right: >-
      Corners, then sides, and the centre last: that is the shape of most openings.
    wrong: White takes the middle of a side first. Those are now the widest spaces on the board.
  connected:
    say: >-
      “Keep your stones connected.” One big group has more liberties than two small ones, and
      needs only one pair of eyes. White is about to split your marked stones: join them.
    hint: One point touches both marked stones.
    right: One strong group, and now it is White’s stones that are split.
  if-it-runs:
    say: >-
      “Before you take a group in atari, ask what happens if it runs.” A stone that cannot get
      away is yours already, and you can spend your move elsewhere. If White runs here, does
      the marked stone escape?
    hint: Imagine White extending to the edge, and count the liberties.
    right: It only runs into the edge. There is no hurry to capture it.
  take-the-runner:
    say: >-
      Two white stones are in atari. Ask what happens if each of them runs. Capture the one
      that could get away.
    hint: One would run into the edge, and the other into open space.
    right: The other stone is trapped anyway, so this way you get both.
  ten-minutes:
    say: >-
      “A 9×9 game takes about ten minutes, and is the way to practise.” You learn most from
      games you finish, including the ones you lose. Which board gives you the most finished
      games in an hour?
    hint: It is the one in the picture.
    right: >-
      About six games, each with an opening, a fight and a count. Play lots, and do not mind
      losing.
    wrong: That board takes half an hour or more for a single game.
    choices:
      nine: 9×9
      thirteen: 13×13
      nineteen: 19×19
