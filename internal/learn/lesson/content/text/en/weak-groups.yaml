title: Weak and strong
summary: Find the weak group, and give it a base.
steps:
  own:
    say: >-
      A group is strong if it has room for two eyes, called a base, or friends close by. A weak
      group has neither. Which of your groups is the weakest?
    hint: Which one has white stones close on both sides?
    right: >-
      It has no room on either side, and no friend nearby. Look after such a group before
      anything else.
  theirs:
    say: Look at White’s groups in the same way. Which is the weakest?
    hint: >-
      Ask of each: where would its eyes be?
    right: >-
      It is squeezed between two of your positions. A weak white group is where your profit will
      come from.
  size:
    say: Strength is not a matter of size. Which of your groups is the weakest here?
    hint: Eyes are easy to make in a corner, and hard in the centre.
    right: It has the most stones, but no eyes and no way out. Two stones in a corner are safer.
  two-space:
    say: >-
      White has come close to the marked stone, and could attack it from the other side next.
      Give it a base.
    hint: Go along the third line, as far as is safe.
    right: >-
      Two spaces on the third line cannot easily be split, and they leave room for eyes
      underneath.
    wrong: Two stones side by side cover no more room than one. White still takes the open side.
  corner:
    say: >-
      White has shut the marked stone in. There is a big point on the right, too. Which comes
      first?
    hint: Make as much room as you can, on the side where White is closest to coming in.
    right: >-
      Urgent moves come before big ones. This stakes out the corner, where two eyes need the
      least room.
    wrong: White 2 takes the eye space from underneath, and your stone is in serious trouble.
  descend:
    say: >-
      Two groups are fighting in the lower right, and neither has eyes yet. One point there is a
      base for both.
    hint: Go down towards the edge.
    right: >-
      You have the corner and a base, and White’s group has none. Now you can attack it freely.
    wrong: White 2 takes that point. White is settled, and yours is the weak group.
  urgent:
    say: >-
      The same idea on the full board. In the upper right, White has just added a stone. Which
      move matters for both groups?
    hint: It is on the second line.
    right: A small-looking move secures your corner, and leaves White’s stones without a base.
    wrong: White gets time to settle on the right side, and your corner is still open.
