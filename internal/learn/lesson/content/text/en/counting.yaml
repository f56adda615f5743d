title: Counting
summary: Stones plus territory, and why White gets 7.5.
steps:
  territory:
    say: >-
      Your territory is every empty area that only your stones surround, however small. This
      game is over, and Black has five such areas. Tap each of them.
    hint: Four of them are single points.
    right: >-
      Four single points and a block of six: ten points of territory.
  area:
    say: >-
      Your score is your stones on the board plus the empty points that they surround. This is
      called area counting. This game is over: what is Black’s score?
    hint: Go row by row, counting from Black’s wall to the right edge. The top row gives 3.
    right: Ten stones and 18 points of territory make 28. Stones and territory count alike.
  with-dead:
    say: >-
      The two white stones inside Black’s area are dead, so take them off in your mind. The
      points under them are then Black’s territory. What is Black’s score?
    hint: Count every point on Black’s side of the border, whatever is on it.
    right: >-
      Dead stones change nothing: the whole area is Black’s. Captured stones earn no extra
      points.
  komi:
    say: >-
      Going first is worth about seven points, so White gets 7.5 extra points, called komi.
      Here Black has 28 points on the board, and White has 21. Who wins?
    hint: Add 7.5 to White’s 21.
    right: White wins, 28.5 to 28. Thanks to the half point, no game is ever tied.
  tie:
    say: >-
      Points on the board always come in whole numbers, and komi is 7.5. Can a game end in a
      tie?
    hint: Could the two totals ever be equal?
    right: Never. Seven points make up for going second, and the half settles a level game.
    wrong: White’s total always ends in a half, and Black’s never does.
  whole-board:
    say: >-
      Now count a whole 9×9 game, in which Black has two groups. Take it a row at a time,
      adding up stones and territory together. What is Black’s score?
    hint: The first four rows give 2, 3, 4 and 5.
    right: >-
      Black has 44, and White has 37 plus 7.5, so White wins by half a point. On this board,
      Black needs 45.
