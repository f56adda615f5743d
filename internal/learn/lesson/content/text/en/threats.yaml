title: Answer or play away
summary: After each white move, ask what it threatens.
steps:
  peep:
    say: >-
      Before every move, imagine that White could play twice. What would the second move be
      here? Deal with it, if it is serious.
    hint: Your two pairs of stones touch only by a diagonal.
    right: Your two pairs are joined, and White’s stones at the top are cut off from the rest.
    wrong: White 2 cuts, and both halves of your group are in trouble.
  cut:
    say: White has pushed into the gap in your wall. What does that threaten?
    hint: One more push would go right through.
    right: The block keeps White shut in at the bottom.
    wrong: White 2 comes through, and splits your stones.
  atari:
    say: >-
      Play anywhere. First find what White’s last move threatens, and what that would do to the
      rest of your stones.
    hint: One stone keeps two white groups apart.
    right: Your stone is safe, and White’s two on the right are still cut off.
    wrong: Your stone in atari was keeping White’s groups apart. It needed saving first.
  push:
    say: A threat need not be an atari. Where would White like to play next? Play anywhere.
    hint: White has stones above and below one empty point.
    right: You got there first. White’s stones are split into two weak groups.
    wrong: One point decides whether White’s stones join up or yours do. Take it first.
  first-line:
    say: >-
      Not every move deserves an answer. White has stepped down to the first line. Do you have
      to follow?
    hint: Where is most of the board still undecided?
    right: >-
      The centre joins your stones up, and faces White’s two at the top. The first line can
      wait.
    wrong: That follows White to the edge, and White 2 turns to the centre first.
  second-line:
    say: >-
      White has stepped down to the second line. Imagine a second white move there: how much
      would it take?
    hint: Your wall is strong. Use it.
    right: >-
      White could gain only a few points there. Approaching the other corner builds a whole side
      in front of your wall.
    wrong: That saves a few points on the edge, and White 2 gets to the open board first.
  follow:
    say: >-
      White’s last stone is next to your left side, but it does not follow that you answer
      there. Which of your groups needs a move?
    hint: Count the room of your four stones at the bottom.
    right: That gives the bottom group room, and a way up the right side.
    wrong: >-
      Your left side was not in much danger. The bottom group is still cramped, and now it is
      White’s turn.
