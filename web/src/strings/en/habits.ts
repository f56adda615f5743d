export const en = {
  "habits.title": "Your habits",
  "habits.lead": {
    one: "What cost you points in your last game.",
    other: "What cost you the most points in your last {count} games.",
  },
  "habits.none":
    "Finish a game on 9×9 or larger, or open your records from a server and say which player you are.",
  "habits.clean": "No mistake in these games had a clear cause.",
  "habits.look": { one: "Look at {count} more game", other: "Look at {count} more games" },
  "habits.points": "{points} points a game",
  "habits.you": "You",
  "habits.better":
    "Improving: {lately} in your last {latelyGames} games, {earlier} in the {earlierGames} before",
  "habits.worse":
    "Growing: {lately} in your last {latelyGames} games, {earlier} in the {earlierGames} before",
  "habits.unclear":
    "No clear change: {lately} in your last {latelyGames} games, {earlier} in the {earlierGames} before",
  "habits.periods": "Each trend compares your last {lately} with the {earlier} before them.",
  "habits.period": "{count} games ({days})",
  "habits.days": "{from} to {to}",
  "habits.examples": { one: "{count} mistake: see it", other: "{count} mistakes: see examples" },
  "habits.example": "Move {number} lost {points} points.",
  "habits.lesson": "Lesson",
  "habits.puzzles": "Puzzles",
  "habits.others": "Smaller habits",
  "habits.phases": "When you lose points",
  "habits.phase.opening": "Opening",
  "habits.phase.middlegame": "Middle game",
  "habits.phase.endgame": "Endgame",
  "habits.method":
    "These come from a quick look at each game, so a full review may differ. The second bar is roughly what players of your rank lose in games of the same size and length.",
  "habits.find": "Find your habits",
  "habits.find.detail": "What costs you the most points",
  "habits.today": "Work on a habit",
} as const;
