title: >-
  Test: fighting
summary: Then a game on the full board.
steps:
  squeeze:
    say: Capture the marked stones.
    right: >-
      A squeeze: the stone in atari was bait.
  placement:
    say: Black to kill.
    right: The vital point first, and the ends afterwards.
  race:
    say: Win the race between the marked groups, without a ko.
    right: You made an eye first, so the shared liberty was yours.
  link:
    say: Connect the marked stones.
    right: The first line held, with each connection made in time.
  threat:
    say: White has taken the ko. Find a threat against the marked group.
    right: The zigzag has two middle points, and either is a threat.
  size:
    say: The game is nearly over. Get as much as you can.
    right: Three points, then White’s two, and then your one.
  attack:
    say: Attack the marked stones.
    right: The cap blocks their way out, and builds your centre.
    wrong: That drives them out into the open.
  sequence:
    say: You have not seen this sequence, but you know the reasons. What do your stones need?
    right: A base. An extension along the third line settles them.
    wrong: Your stones are left without enough room.
  play:
    say: >-
      Now the full board. It is long, so take your time, and keep your groups connected.
      Afterwards, the review will show where the game turned.
