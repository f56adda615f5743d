title: >-
  Test: the basics
summary: Five questions with no hints, and a game on your own.
steps:
  liberties:
    say: How many liberties does the marked group have?
    right: Four. A point that touches two of the stones counts only once.
  capture:
    say: Some white stones are in atari. Find them, and capture them.
    right: Three stones, just before they could connect.
  escape:
    say: Your marked stones are in atari. Save them.
    right: Running was no use, but a capture gave you a new liberty.
  forbidden:
    say: Tap every point where Black may not play.
    right: In the corner where you would capture, the move is allowed.
  live:
    say: Your group is surrounded. Make it live.
    right: Two eyes, so it can never be captured.
  play:
    say: >-
      Now play without the coach, against a beginner like yourself. Before each move, look for
      stones in atari, yours and White’s.
