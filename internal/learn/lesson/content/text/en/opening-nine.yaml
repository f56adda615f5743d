title: Opening on 9×9
summary: Take the middle, and keep your stones together.
steps:
  first:
    say: >-
      An opening has no single right answer, but some moves are clearly worse than others. The
      9×9 board is so small that one stone can reach every side. Choose a letter for your first
      move.
    hint: A stone near the edge has little to surround.
    right: From the centre you can go to any side. The points next to it are as good.
    wrong: So near the edge, a stone surrounds almost nothing. White takes the middle.
  second:
    say: Each side has a stone. With your second, sketch out a whole side of the board.
    hint: Leave one empty point between your stones.
    right: Two stones a jump apart are hard to separate, and these claim the right side.
    wrong: That claims very little, and White 2 spreads out first.
  contact:
    say: >-
      White has played right against your stone, so each has only three liberties. It is your
      turn, so you can gain from the contact.
    hint: Bend round the white stone.
    right: >-
      Bending round is called a hane. It takes a liberty, and blocks White’s way to the left.
    wrong: White 2 extends and grows strong, just where you could have blocked.
  hold:
    say: >-
      White’s last stone looks at the gap between yours. On 9×9 there is rarely room for two
      groups to live.
    hint: Keep your stones as one group.
    right: One solid wall, with the right side behind it.
    wrong: That starts a fight while your stones are apart, and White 2 comes between them.
  wide:
    say: >-
      You have the right side, and White the left. The middle is still open, and the game will
      be decided there.
    hint: Move the border towards White.
    right: Leaning on White’s stone keeps White small, and all the space behind you grows.
    wrong: That defends what White was not attacking. White 2 moves the border towards you.
  block:
    say: >-
      White has stepped diagonally towards the top of your side. How much of it do you give up?
    hint: Stand in the way, joined to your own stone.
    right: A solid block gives up nothing.
    wrong: That steps back, and lets White push farther into your side.
