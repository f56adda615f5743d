title: Life and death
summary: Make room for two eyes, or take it away.
steps:
  widen:
    say: >-
      Your group is open at one end, and White is about to slide in. The simplest way to live
      is to make your eye space as large as you can. Live.
    hint: Close the open end, as far out as your wall reaches.
    right: Alive. Four in a row is enough, so widen first and look for clever moves second.
  narrow:
    say: >-
      The first way to kill is to shrink the space from outside. Only then strike at the vital
      point. Kill the white group.
    hint: Slide in along the edge, under the end of White’s wall.
    right: >-
      Dead. Narrow first, then strike at the vital point: that order solves a great many
      problems.
  corner-six:
    say: >-
      Six points in a block are safe on the side. In the corner, with no liberties outside,
      they are not. Add a move, and live for certain.
    hint: Try one of the two middle points.
    right: Safe now. Strange things happen in the corner, so count your outside liberties.
  throw-in:
    say: >-
      White needs the lone stone on the edge to finish a second eye. An atari would only help
      it to connect. Give up a stone to make that eye false.
    hint: Play where White wants to connect.
    right: This sacrifice is called a throw-in. White can capture it, but gets only a false eye.
  capture-to-live:
    say: >-
      You have one eye, and a white stone sits where the other should be. Capturing is a way
      to make an eye too. Live.
    hint: The white stone on the edge is in atari.
    right: The point where it stood is your second eye.
  ko:
    say: >-
      Sometimes the best you can get is a ko for the group’s life. A bent four lives on the
      side, but this one, in the corner with no outside liberties, is special. Start that ko.
    hint: Play next to the corner point, on the longer arm.
    right: White must now win a ko to live. That is far better for you than leaving it alone.
