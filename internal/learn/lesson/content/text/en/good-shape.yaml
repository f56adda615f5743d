title: Good and bad shape
summary: The same stones can do more work, or less.
steps:
  straight:
    say: >-
      Shape is about getting the most from each stone: liberties, eyes and connections. Begin
      with three stones in a line. How many liberties have they?
    hint: Count both sides, and both ends.
    right: Eight. Remember that for the next step.
  triangle:
    say: >-
      Three stones bent round an empty point are called an empty triangle. How many liberties
      have they?
    hint: Two of the stones share one.
    right: >-
      One fewer, and the middle stone adds little: the other two were already safe on a
      diagonal.
  dumpling:
    say: >-
      Stones squashed into a lump are called a dumpling. White is pressing on this one. How many
      liberties do its four stones have?
    hint: Count only the open sides.
    right: >-
      Four stones, no more liberties than a lone stone, and no eye. Avoid this shape, and force
      it on White.
  head:
    say: >-
      You have bent round one end of White’s two stones. To be covered at both ends is very bad
      shape, above all near the edge. Show why: capture them.
    hint: Play at the head of the two stones.
    right: “Hane at the head of two stones” is a good move even where it captures nothing.
  eye:
    say: >-
      There are two ways to join your stones. One makes a lump, and the other does a second job.
      Live.
    hint: Connect so that the other point becomes an eye.
    right: Good shape does two things with one stone.
  solid:
    say: >-
      A tiger’s mouth is usually better shape than a solid connection. But a shape is only good
      if it works. Connect the marked stones.
    hint: A white stone already stands where the mouth would open.
    right: >-
      With White this close, the plain move is the right one. Read first, and admire shape
      second.
