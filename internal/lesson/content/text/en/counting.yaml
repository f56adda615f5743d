title: Counting
summary: Stones plus territory, and why White gets 7.5.
steps:
  territory:
    say: >-
      Your territory is every empty area that only your stones surround. You can have more
      than one. Tap each of Black’s areas.
    hint: Look in two opposite corners.
    right: >-
      Three points in one corner and six in the other: nine points of territory.
  area:
    say: >-
      Your score is your stones on the board plus the empty points they surround. This is
      called area counting. What is Black’s score?
    hint: Go row by row, counting every point up to and including Black’s wall.
    right: Stones and territory count alike, one point each.
  with-dead:
    say: >-
      The white stone in the corner is dead, so take it off in your mind. The point under it
      is then Black’s territory. What is Black’s score?
    hint: Count every point on Black’s side of the border, whatever is on it.
    right: >-
      A dead stone changes nothing: the whole area is Black’s. Captured stones earn no extra
      points.
  komi:
    say: >-
      Going first is worth about seven points, so White gets 7.5 extra points, called komi.
      Here Black has 27 points on the board, and White has 22. Who wins?
    hint: Add 7.5 to White’s 22.
    right: White wins, 29.5 to 27. Thanks to the half point, no game is ever tied.
  tie:
    say: >-
      Points on the board always come in whole numbers, and komi is 7.5. Can a game end in a
      tie?
    hint: Could the two totals ever be equal?
    right: Never. Seven points make up for going second, and the half settles a level game.
    wrong: White’s total always ends in a half, and Black’s never does.
  whole-board:
    say: >-
      Now count a whole 9×9 board. Take it a row at a time, adding up stones and territory
      together. What is Black’s score?
    hint: The first three rows give 5, 5 and 6.
    right: >-
      Black has 45, and White has 36 plus 7.5, so Black wins by 1.5. On this board, 45 is the
      number that Black aims for.
