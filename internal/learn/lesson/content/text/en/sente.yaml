title: Sente and gote
summary: Moves that must be answered, and moves that need not be.
steps:
  find:
    say: >-
      A move that White must answer is sente: you gain something, and it is your turn again.
      Find a move that threatens to capture the marked stones.
    hint: Take away one of their two liberties, from your own side.
    right: White had to connect, so you got the other capture as well.
  first:
    say: >-
      A move that needs no answer is gote: it hands over the turn. Two places are left here, one
      sente and one gote. Get them both.
    hint: The smaller move comes first, because White must answer it.
    right: Sente first, and then the largest gote.
  small-threat:
    say: >-
      White has put one of your stones in atari. An atari is only sente if it threatens more
      than you can get elsewhere. Get as much as you can.
    hint: Look at the whole board before you connect.
    right: You gave one stone and took three. Do not follow White round the board.
  real-threat:
    say: >-
      Another atari, and again you have a capture of your own. Compare the two before you
      decide.
    hint: How many stones are at stake in each place?
    right: This time White’s threat was the larger, so it really was sente.
  counter:
    say: >-
      White gives atari. You mean to answer it, but first see whether you have a larger threat
      of your own to slip in.
    hint: Play your sente move, and come back.
    right: A larger threat gets its answer first, so that point cost you nothing.
  step-back:
    say: >-
      White’s hane is sente, so you must answer. The usual answer is to block, but here White
      has a follow-up. Give up as little as you can.
    hint: If you block, White cuts with atari. Protect that point instead.
    right: >-
      Stepping back cost a point, and blocking would have cost more. Read White’s next move
      before you answer.
