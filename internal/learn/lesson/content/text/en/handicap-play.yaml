title: Using handicap stones
summary: You have more stones, so play boldly and stay joined.
steps:
  spread:
    say: >-
      You have a handicap of two stones. White has played in the middle and on the right.
      Against a stronger player it is tempting to hide in a corner. Choose.
    hint: Give your upper stone a friend.
    right: >-
      That claims the top, and keeps your stone in the open. Handicap stones are there to be
      built on.
    wrong: A stone so deep in a corner takes very little, and White 2 takes the top.
  contact:
    say: >-
      Against three handicap stones, White has to start fights, and has played right against
      your corner stone. Do not give way.
    hint: You have more stones nearby, so bend round White’s.
    right: The hane presses White, and works with your stones on the right.
    wrong: That backs away, and lets White lead the fight.
  link:
    say: >-
      You have all four corners, and White takes the centre. White’s hope is to split your
      stones, and attack them one at a time.
    hint: Join two of your corners.
    right: Three stones in a row hold a whole side, and leave White nothing to attack there.
    wrong: That leaves your corners apart, and White gets the fight that White wanted.
  approach:
    say: >-
      Four stones on 13×13. White approaches a corner. Remember who has more stones in this part
      of the board.
    hint: White’s stone is between two of yours.
    right: >-
      Attacking from the other side is a pincer. It takes away White’s base: the room to make
      eyes. Handicap stones are far from the edge, so they are best at attacking.
    wrong: That defends when you could attack, and White 2 presses you into the corner.
  connect:
    say: >-
      Black 2 touches White’s stone, which is called attaching, and White 3 pushes underneath. A
      stronger player will find every gap that you leave.
    hint: Join your two stones.
    right: Solid and simple. With a handicap, you win by giving White nothing to work with.
    wrong: That leaves the gap open, and White pushes on into your corner.
  corner:
    say: >-
      Attaching and extending, as at 2 and 4, is a simple way to get strong stones. Now White 5
      pushes towards the corner.
    hint: Block directly.
    right: >-
      You have the corner, and your stones face the centre, where the other handicap stones
      wait.
    wrong: That leaves the corner open to White, and your stones need it as their base.
  out:
    say: >-
      White has stones on both sides of your lower right corner, and is closing in. The usual
      way to lose a handicap game is to be shut in everywhere.
    hint: Jump out, between White’s groups.
    right: >-
      Now White’s stones are the ones that are split, and your other stones are waiting for
      them.
    wrong: White 2 shuts your corner in, and joins up on the outside.
  peep:
    say: >-
      Nine stones on the full board. White 5 peeps at the gap between your two stones in the
      lower left. You are far ahead, so keep it simple.
    hint: What does White threaten?
    right: >-
      Connect against a peep. Your corner is one strong group, and White’s stones still have no
      base.
    wrong: White 2 pushes through, and you have two groups to look after instead of one.
