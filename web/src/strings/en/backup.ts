export const en = {
  "backup.title": "Back up and restore",
  "backup.save": "Back up",
  "backup.save.text":
    "Save your games, studies and progress as one file, to keep them safe or to take them to another Tengen.",
  "backup.restore": "Restore",
  "backup.restore.text":
    "Choose a backup, and what it holds is added to what you have here. Nothing is removed.",
  "backup.busy": "Restoring {name}…",
  "backup.done": "{name} is restored.",
  "backup.added": { one: "One game joined your list.", other: "{count} games joined your list." },
  "backup.updated": {
    one: "One game was brought up to date.",
    other: "{count} games were brought up to date.",
  },
  "backup.classes": {
    one: "One class joined yours, with its codes and results.",
    other: "{count} classes joined yours, with their codes and results.",
  },
  "backup.classesLeftOut":
    "Its classes were left out. A teacher restores them in Tengen on their own computer.",
  "backup.progress": "Your progress was brought up to date.",
  "backup.nothing": "You already have everything in {name}.",
  "backup.oversized": "The file is over {limit} MB, and so is not a backup.",
  "backup.failed": "{name} could not be restored.",

  "error.not_backup":
    "This is not a backup. Choose a file whose name ends in .tengen. To open a game’s record, go to Study.",
  "error.backup_damaged": "The backup is damaged or cut short, so nothing was changed. Try another copy.",
  "error.backup_newer": "A newer Tengen made this backup. Update Tengen, and try again.",
  "error.backup_too_large":
    "A backup can hold {limit} MB at most. Download some games and delete them, then back up again.",
} as const;
