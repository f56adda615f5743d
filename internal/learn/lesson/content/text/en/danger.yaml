title: What does White want?
summary: Look at the last move before you play your own.
steps:
  edge:
    say: >-
      White’s move is not an atari, but it is a threat. On the second line, a stone with two
      liberties can be driven into the edge. Save the marked stone.
    hint: Where would White give atari? Play there first.
    right: Safe. Whenever White touches a stone of yours, count its liberties.
  ladder:
    say: >-
      Imagine that White could play again. White would start a ladder, and the marked stone
      would never get away. Prevent it.
    hint: The simplest way is to add a stone to it.
    right: No ladder now. “What if White played twice?” is the most useful question in Go.
  net:
    say: >-
      You have a ladder breaker, so you may feel safe. But White’s last move has prepared a net.
      Bring your cutting stone out.
    hint: Head for the open space before White closes it.
    right: Out in the open, and White is still cut in two.
  too-late:
    say: >-
      This time you played elsewhere, and White has had the extra move. Your stone still has two
      liberties. Can it get away?
    hint: Try each way out, and let White block.
    right: It is caught. Running would only lose more stones, so leave it and play elsewhere.
  cut-behind:
    say: >-
      White bent round on the first line, you blocked, and White connected. That quiet
      connection is a threat too. Look after the marked stone.
    hint: Look for the cutting point behind your block.
    right: Many won games are lost to this cut, right at the end.
  capture-out:
    say: >-
      Atari! Do not run by reflex. First look at the white stones round yours: one of them may
      be weaker still. Save the marked stones.
    hint: Which white stone has only one liberty?
    right: A capture takes away an attacker and gives you a liberty, all in one move.
  snapback:
    say: >-
      White has filled one of your liberties. You have two left, and your friends are close, so
      it looks harmless. It is not. Save the marked stones.
    hint: If White threw a stone in, could you really capture it?
    right: White was planning a snapback. Two liberties side by side are a warning sign.
