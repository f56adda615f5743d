title: Board and stones
summary: Where stones go, and what the game is about.
steps:
  first-stone:
    say: >-
      Go is played by two people, Black and White, who take turns to place one stone. Stones
      go where the lines cross, not in the squares. You are Black, and Black goes first: play
      anywhere.
    hint: Any crossing will do, even one on the edge.
    right: >-
      That is your first move! A crossing is called a point, and a stone never moves from its
      point.
  stones-stay:
    say: >-
      A stone never moves once it is played. To go somewhere, you add another stone. Play
      right beside the stone marked with a triangle, along one of its lines.
    hint: Look one point up, down, left or right of the marked stone.
    right: Your two stones now stand together. Walls are built like this, a stone at a time.
    wrong: That point is not joined to the marked stone by a line. Diagonals do not count.
  edges:
    say: >-
      This board has nine lines each way, so it is called 9×9. The outer lines count too,
      which makes 81 points. Play on one of the four very corners.
    hint: A corner is where two outer lines meet.
    right: >-
      Even the corners are points. They are poor first moves, as you will see, but they are
      legal.
    wrong: That is a legal move, but it is not one of the four corner points.
  thirteen:
    say: >-
      The middle size is 13×13, with exactly the same rules. The dots, called star points, are
      only there to help you find your way. Play on a star point near a corner.
    hint: Count four lines in from two edges.
    right: A good first move. A game on this board takes about half an hour.
    wrong: That is not one of the four dots nearest the corners.
  nineteen:
    say: >-
      The full board is 19×19, and a game on it can take an hour or more. Its centre point has
      a name of its own: tengen, the origin of heaven. Play there.
    hint: It is the middle one of the nine dots.
    right: You found tengen. Now back to the small board, which is the best place to learn.
    wrong: That is not the very centre. Look for the middle dot.
  surround:
    say: >-
      The aim is to surround more of the board than your opponent. Your stones have almost
      walled off the upper left corner, and the edge of the board is a wall for free. Close
      the gap.
    hint: Follow your wall down from the top until it breaks.
    right: >-
      The empty points inside your wall are your territory. At the end, whoever has more of
      the board wins.
    wrong: White walks in through the gap, and the corner is no longer yours alone.
  who-has-more:
    say: >-
      This little game is over, and each side has walled off a part of the board. You need not
      count exactly yet. Who has more?
    hint: Black has the left side and White the right.
    right: White has far more, and nobody captured anything. Surrounding is what wins games.
