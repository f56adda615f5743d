title: Which stones matter
summary: Save the stones that do a job, and let the others go.
steps:
  two-ataris:
    say: >-
      Both marked stones are in atari, and you can save only one. A stone is worth what it does,
      so ask what happens if White takes each.
    hint: Which capture would let White into your side of the board?
    right: This stone holds your right side together. The other was only a stone.
    wrong: >-
      White 2 captures, breaks into the right side, and leaves your two stones there stranded.
  cutting:
    say: >-
      Two of your stones are in atari, and so are two of White’s. Stones that cut a position
      apart matter most of all.
    hint: Which white stones stand between all of yours?
    right: >-
      Taking the cutting stones joins all your stones up, and dooms the three in the corner too.
    wrong: White 2 saves the cutting stones, and your groups stay split and weak.
  edge-stone:
    say: >-
      White has put the marked stone in atari. It cuts nothing, and it is close to the edge. Is
      it worth a move?
    hint: Look for a place where a whole group is at stake.
    right: >-
      This widens your left side, and takes room from White’s stones at the bottom. That is far
      more than one stone.
    wrong: You save one stone, and White 2 gets a free move against your left side.
  two-stones:
    say: >-
      Now two stones are in atari. Count them as about four points: the stones, and the points
      under them. Is anything larger?
    hint: The top edge is still open.
    right: >-
      This gives your corner room, and leads into White’s largest area. Let the two stones go.
    wrong: >-
      The stones are saved, but White now has the next move, and the open borders are worth
      more.
  small-capture:
    say: >-
      The same goes for capturing. You can take the two marked stones. Or is there something
      better?
    hint: White’s stones at the bottom are about to walk into your right side.
    right: This keeps the whole right side, and presses White’s group. The two stones can wait.
    wrong: You get two stones, and White uses the turn to push into your area.
  rescue:
    say: >-
      No letters this time: play anywhere. Five of your stones are in atari, and they split
      White in two. Find the best way to save them.
    hint: Before you run, look at the white stones that touch them.
    right: Capturing one stone joins all five to your right side, and White stays split.
    wrong: Look for a capture that joins your five stones to their friends.
  corner-stone:
    say: >-
      On a larger board, small stones matter even less. The marked stone is in atari, and most
      of the board is still empty.
    hint: Where could one move claim ten points?
    right: That gives your group room for eyes on the top side. White may have the stone.
    wrong: You save one stone, and White 2 takes the side that your whole group needed.
