export const en = {
  application: "Loading Tengen…",
  network: "Loading the computer player…",
  broken: "The download broke off. Trying again…",
  gone: "This site has changed since the page was loaded.",
  reload: "Reload",
  readyOffline: "Tengen is ready to work offline.",
  newVersion: "A new version of Tengen is ready.",
  update: "Update",

  writeBot: "Write a bot in Python",
  sheet: "An Atari Go sheet to print:",
  needsServer:
    "For games between two devices, or against your own bots, run the Tengen program on a computer: tengen serve --lan.",
  slowDevice: "It thinks for a set time, so it is weaker on a slow device.",

  onlyHere: "Your games and progress are on this device only. A backup keeps them safe.",
  mayBeCleared:
    "This browser may clear your games and progress if you stay away, and a private window will when it closes.",
  backUp: "Back up",
  later: "Not now",
  install: "Install",
  installTitle: "Install Tengen",
  installHow: "In the browser’s menu, or under Share, choose “Add to Home Screen” or “Install”.",
  installApple:
    "On an iPhone or iPad it then starts empty: back up here, and restore there from the settings.",

  notKeptTitle: "Your games are not being saved",
  refused: "This browser gives Tengen no storage, as in a private window.",
  full: "This browser’s storage is full. What was saved before is safe.",
  damaged:
    "What this browser stored is damaged. To start afresh, clear this site’s data in the browser’s settings, and restore a backup.",
  newer: "Your games were saved by a newer Tengen, and will be back once this one is updated.",
  notKept: "You can play on, but what you do now is lost when this page closes, unless you back it up.",

  otherTab: "Tengen is open in another tab",
  otherTabText: "It runs in one tab at a time. Your saved games come with you.",
  useHere: "Use it here",
  unsavedTitle: "That tab has games that are not saved",
  unsaved: "They will be lost if you go on here. To keep them, back them up in that tab first.",
  loseUnsaved: "Lose them",
  closeOtherTab: "That tab has not let go yet. Close it, and this one will carry on.",
  crashed: "Tengen has stopped",
  crashedText:
    "The connection may have dropped, or the browser may be too old or short of memory. What was saved is safe.",
  needsHttps: "Tengen needs a secure address",
  needsHttpsText:
    "Browsers keep games only for a site under https:// or on localhost. Try this address with https://, or tell whoever hosts it.",
};
