-- A class as it was first stored. Never change it.
INSERT INTO documents VALUES ('school', 'class', 'QZ4K7M2A', '{"id":"QZ4K7M2A","name":"2B",
  "pupils":[{"id":"AAAAAAAA","name":"Ann","code":"407","salt":"SALTSALT"},{"id":"BBBBBBBB","name":"Ben","code":"118","salt":"TLASTLAS","absent":true}],
  "activity":{"kind":"lesson","lesson":"capture","number":2},"lessons":["capture"],
  "rounds":[{"settings":{"game":"go","size":9,"handicap":0,"komi":7.5,"scoring":"area","start":"empty","captureGoal":0},"method":"strength","level":3,
    "matches":[{"black":"AAAAAAAA","white":"BBBBBBBB","handicap":2,"result":"white","entered":true}]}]}');
INSERT INTO documents VALUES ('class_QZ4K7M2A', 'class-work', 'AAAAAAAA', '{"steps":["capture/centre"],"puzzlesSolved":4,"puzzlesFailed":2}');
